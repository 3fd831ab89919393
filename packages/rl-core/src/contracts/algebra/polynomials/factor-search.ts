import type { StepSource } from "@mathcheck/engine";
import { POLYNOMIAL_FUNCTIONS } from "./polynomial.ts";

/** With no factor of degree 1 or 2, a polynomial of up to this degree has no factor at all. */
export const MAX_COFACTOR_DEGREE = 5;

export const SEARCH_FUNCTIONS = {
  ...POLYNOMIAL_FUNCTIONS,
  "divisors(n)":
    "[e for d in range(1, isqrt(abs(n)) + 1) if n % d == 0" +
    " for e in ([d] if d * d == abs(n) else [d, abs(n) // d])]",
  "signed_divisors(n)": "[s * d for d in divisors(n) for s in [1, -1]]",
  "goes_into(d, n)": "n == 0 if d == 0 else n % d == 0",
  "value_at(p, x)": "reduce(lambda value, c: value * x + c, p, 0)",
  "content(p)": "reduce(lambda common, c: gcd(common, c), p, 0)",
  "positive(p)": "p if p[0] > 0 else [-c for c in p]",
  // Exact where g divides p over the integers. Otherwise `divides` finds that it is not.
  "quotient(p, g)":
    "reduce(lambda q, k: q + [(p[k] - coefficient_of_product(q, g, k)) // g[0]]," +
    " range(len(p) - len(g) + 1), [])",
  "divides(g, p)": "len(g) <= len(p) and times(quotient(p, g), g) == p",
  // Nearly every false candidate fails at one of a few points, and is spared a division.
  "samples(p)": "[[x, value_at(p, x)] for x in [3, -3, 2, -2]]",
  "may_divide(g, samples)": "all(goes_into(value_at(g, x), y) for x, y in samples)",
  // As many copies of g as divide p.
  "copies(g, p)":
    "reduce(lambda found, k: found + [g] if len(found) == k and divides(product(found + [g]), p)" +
    " else found, range(len(p)), [])",
};

/**
 * Task steps that factor `polynomial` into `irreducibles`: sorted, primitive, each with a positive
 * leading coefficient. By Gauss's lemma, a factor's leading coefficient divides the polynomial's,
 * and so does its value at any integer. Both searches try every such candidate.
 */
export const SEARCH_STEPS: readonly StepSource[] = [
  { let: "primitive", be: "positive(quotient(polynomial, [content(polynomial)]))" },
  { let: "nonzero", be: "[c for c in primitive if c != 0]" },
  { let: "lowest", be: "[0] + signed_divisors(nonzero[len(nonzero) - 1])" },
  { let: "sampled", be: "samples(primitive)" },
  { let: "total", be: "sum(primitive)" },
  {
    let: "linear",
    be:
      "[g for a in divisors(primitive[0]) for b in lowest" +
      " if goes_into(a + b, total) and gcd(a, b) == 1 and may_divide([a, b], sampled)" +
      " for g in copies([a, b], primitive)]",
  },
  // It has no rational root: none of its values is 0, and its quadratic factors are irreducible.
  { let: "rootless", be: "quotient(primitive, product(linear))" },
  { let: "resampled", be: "samples(rootless)" },
  { let: "at_zero", be: "signed_divisors(value_at(rootless, 0))" },
  { let: "at_one", be: "signed_divisors(value_at(rootless, 1))" },
  { let: "at_minus_one", be: "value_at(rootless, -1)" },
  { let: "at_two", be: "value_at(rootless, 2)" },
  // The quadratic with the values c at 0 and v at 1 has 2a + 2c - v at -1, and 2a + 2v - c at 2.
  {
    let: "quadratic",
    be:
      "[g for a in divisors(rootless[0]) for c in at_zero for v in at_one" +
      " if goes_into(2 * (a + c) - v, at_minus_one) and goes_into(2 * (a + v) - c, at_two)" +
      " and may_divide([a, v - a - c, c], resampled)" +
      " for g in copies([a, v - a - c, c], rootless)]",
  },
  { let: "cofactor", be: "quotient(rootless, product(quadratic))" },
  {
    require: `len(cofactor) - 1 <= ${MAX_COFACTOR_DEGREE}`,
    otherwise:
      `without its factors of degree 1 and 2 the polynomial has a degree above ` +
      `${MAX_COFACTOR_DEGREE}, where irreducibility is not decided`,
  },
  {
    let: "irreducibles",
    be: "sorted(linear + quadratic + [p for p in [cofactor] if len(p) > 1])",
  },
];
