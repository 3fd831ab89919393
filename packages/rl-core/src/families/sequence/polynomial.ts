import { defineFamily } from "../../generation/family.ts";
import { drawIntegers } from "../algebra/draws.ts";
import { observe, polynomialAt, SEQUENCE_FAMILY } from "./observations.ts";

/** One value more than the degree determines the rest, and two more are shown. */
export const sequencePolynomial = defineFamily({
  ...SEQUENCE_FAMILY,
  name: "sequence_polynomial",
  levels: [
    { degree: 2, most: 9 },
    { degree: 2, most: 50 },
    { degree: 3, most: 80 },
    { degree: 4, most: 90 },
    { degree: 6, most: 99 },
  ],
  draw(random, { degree, most }) {
    const coefficients = [random.integer(1, most), ...drawIntegers(random, degree, [0, most])];
    const rule = `The rule is a polynomial in n of degree ${degree}, with natural coefficients.`;
    return observe(degree + 3, rule, (n) => polynomialAt(coefficients, n));
  },
});
