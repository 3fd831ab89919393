import { polynomialExpansion } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawPolynomial, multiplied } from "./draws.ts";

/** Expand a product of powers of polynomials with these degrees. */
export const polynomialProducts = defineFamily({
  name: "polynomial_products",
  contract: polynomialExpansion,
  levels: [
    { degrees: [1, 1], exponents: [1, 1], leading: 4, size: 9 },
    { degrees: [1, 2], exponents: [1, 1], leading: 5, size: 9 },
    { degrees: [1, 3], exponents: [2, 1], leading: 9, size: 15 },
    { degrees: [1, 2, 3], exponents: [3, 1, 1], leading: 9, size: 12 },
    { degrees: [1, 2, 3, 4], exponents: [4, 3, 2, 1], leading: 9, size: 20 },
  ],
  draw: (random, level) => ({
    factors: level.degrees.map((degree, i) => ({
      coefficients: drawPolynomial(random, degree, level),
      exponent: level.exponents[i] ?? 1,
    })),
  }),
  shortcuts({ factors }) {
    const withoutCrossTerms = factors.map(({ coefficients, exponent }) =>
      coefficients.flatMap((c, i) => [
        ...Array<number>(i === 0 ? 0 : exponent - 1).fill(0),
        c ** exponent,
      ]),
    );
    const outerTerms = withoutCrossTerms.map((factor) =>
      factor.map((c, i) => (i === 0 || i === factor.length - 1 ? c : 0)),
    );
    return {
      first_factor: { answer: factors[0]?.coefficients ?? [] },
      outer_terms_only: { answer: multiplied(outerTerms) },
      powers_term_by_term: { answer: multiplied(withoutCrossTerms) },
    };
  },
});
