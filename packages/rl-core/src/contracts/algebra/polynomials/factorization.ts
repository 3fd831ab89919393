import { compareValues, equalValues } from "../../../reference/order.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { displayLines } from "../wording.ts";
import { type Polynomial, productOf, trimmed } from "./arithmetic.ts";
import { MAX_COFACTOR_DEGREE, SEARCH_FUNCTIONS, SEARCH_STEPS } from "./factor-search.ts";
import { irreducibleFactors } from "./factor-solver.ts";
import { HOW_TO_WRITE_A_POLYNOMIAL, polynomialField, writePolynomial } from "./polynomial.ts";

// These bound the number of candidates in Lean's search.
const MAX_DEGREE = 12;
const MAX_COEFFICIENT = 10 ** 6;
const MAX_LEADING = 1000;

/**
 * Complete means that every factor is irreducible. Lean factors the polynomial itself, by an
 * exhaustive search; as factorisation is unique, an answer may differ only in order and in signs.
 */
export const polynomialFactorization = defineContract({
  kind: "polynomial_factorization",
  scope: "encoded_polynomial_complete_factorization_over_integers",
  fields: { coefficients: polynomialField(MAX_DEGREE, MAX_COEFFICIENT) },
  validate({ coefficients: [leading = 0, ...lower] }) {
    if (lower.length === 0) return "coefficients: expected a degree of 1 or more, found a constant";
    if (Math.abs(leading) <= MAX_LEADING) return undefined;
    return `coefficients: expected a leading one within ±${MAX_LEADING}, found ${leading}`;
  },
  prompt: ({ coefficients }) =>
    `Factor completely over the integers:${displayLines([writePolynomial(coefficients)])}` +
    "Write it as an integer constant times a product of irreducible polynomials, each of degree " +
    "at least 1 and with integer coefficients whose greatest common divisor is 1. List the " +
    `factors in any order, each as many times as it occurs. ${HOW_TO_WRITE_A_POLYNOMIAL}`,
  submission: () => ({
    constant: shape.integer(),
    factors: shape.list(shape.list(shape.integer("coefficient"))),
  }),
  obligation: ({ coefficients }) => ({
    data: { polynomial: coefficients },
    functions: SEARCH_FUNCTIONS,
    task: SEARCH_STEPS,
    answer: [
      {
        require: "len(factors) == len(irreducibles)",
        otherwise: "that is not the number of irreducible factors",
      },
      { let: "given", be: "[trimmed(f) for f in factors]" },
      {
        require: "all(1 < len(f) <= len(polynomial) for f in given)",
        otherwise: "a factor is constant, or of too high a degree",
      },
      {
        require: "sorted([positive(f) for f in given]) == irreducibles",
        otherwise: "these are not the primitive irreducible factors",
      },
      {
        require: "product([[constant]] + given) == polynomial",
        otherwise: "the constant times the factors is not the polynomial",
      },
    ],
  }),
  solve({ coefficients }) {
    const factors = irreducibleFactors(coefficients);
    if (!isDecided(factors)) return undefined;
    return { constant: BigInt(coefficients[0] ?? 0) / (productOf(factors)[0] ?? 1n), factors };
  },
  accepts({ coefficients }, { constant, factors }) {
    const given = factors.map(trimmed);
    if (given.flat().length > 2 * MAX_DEGREE) return false;
    if (!equalValues(productOf([[constant], ...given]), coefficients)) return false;
    const irreducibles = irreducibleFactors(coefficients).sort(compareValues);
    const positive = given.map((f) => ((f[0] ?? 0n) < 0n ? scaled(f, -1n) : f));
    return isDecided(irreducibles) && equalValues(positive.sort(compareValues), irreducibles);
  },
  controls({ coefficients }, { constant, factors }) {
    const [first = [], ...others] = factors;
    return {
      reordered: { constant, factors: factors.toReversed() },
      sign_moved: { constant: -constant, factors: [scaled(first, -1n), ...others] },
      trivial: { constant: 1, factors: [coefficients] },
      partial: { constant, factors: [productOf(factors.slice(0, 2)), ...factors.slice(2)] },
      partial_padded_with_one: {
        constant,
        factors: [productOf(factors), ...others.map(() => [1])],
      },
      content_left_in: { constant: 1, factors: [scaled(first, constant), ...others] },
      wrong_sign: { constant: -constant, factors },
      factor_omitted: { constant, factors: others },
    };
  },
});

function isDecided(factors: readonly Polynomial[]): boolean {
  const higher = factors.map((factor) => factor.length - 1).filter((degree) => degree > 2);
  return higher.reduce((sum, degree) => sum + degree, 0) <= MAX_COFACTOR_DEGREE;
}

function scaled(polynomial: Polynomial<bigint>, scale: bigint): bigint[] {
  return polynomial.map((coefficient) => coefficient * scale);
}
