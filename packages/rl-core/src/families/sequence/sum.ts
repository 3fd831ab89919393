import { defineFamily } from "../../generation/family.ts";
import { drawIntegers } from "../algebra/draws.ts";
import { observe, polynomialAt, SEQUENCE_FAMILY } from "./observations.ts";

/**
 * Partial sums, which have closed forms. Differences of order `degree + 2` leave only the geometric
 * part, and two of them determine it.
 */
export const sequenceSum = defineFamily({
  ...SEQUENCE_FAMILY,
  name: "sequence_sum",
  levels: [
    { degree: 1, most: 30, geometric: false },
    { degree: 2, most: 20, geometric: false },
    { degree: 3, most: 80, geometric: false },
    { degree: 2, most: 60, geometric: true },
    { degree: 3, most: 99, geometric: true },
  ],
  draw(random, { degree, most, geometric }) {
    const coefficients = [random.integer(1, most), ...drawIntegers(random, degree, [0, most])];
    const [a, r] = geometric ? [random.integer(1, most), random.integer(2, 6)] : [0, 0];
    const rule =
      `The rule is that f(n) is the sum of p(k)${geometric ? " + a*r^k" : ""} for k = 0 to n, ` +
      `where p is a polynomial of degree ${degree} with natural coefficients` +
      `${geometric ? ", and a >= 1 and r >= 2 are integers" : ""}.`;
    return observe(
      degree + 5,
      rule,
      (n, earlier) => (earlier.at(-1) ?? 0) + polynomialAt(coefficients, n) + a * r ** n,
    );
  },
});
