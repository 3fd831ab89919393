import { polynomialDivision } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { divide } from "../../../reference/numbers.ts";
import { drawIntegers } from "../draws.ts";
import { drawPolynomial, multiplied } from "./draws.ts";

/** Divide with remainder. Where the results are not `whole`, they are fractions as they come. */
export const polynomialQuotients = defineFamily({
  name: "polynomial_quotients",
  contract: polynomialDivision,
  levels: [
    { degrees: [2, 1], whole: true, leading: 1, size: 9 },
    { degrees: [3, 1], whole: true, leading: 3, size: 9 },
    { degrees: [5, 2], whole: true, leading: 5, size: 9 },
    { degrees: [7, 3], whole: false, leading: 4, size: 12 },
    { degrees: [13, 5], whole: false, leading: 7, size: 30 },
  ] as const,
  draw(random, level) {
    const [upper, lower] = level.degrees;
    const divisor = drawPolynomial(random, lower, level);
    if (!level.whole) {
      const dividend = drawPolynomial(random, upper, level);
      return { dividend, divisor: divisor.with(0, random.integer(2, level.leading)) };
    }
    const multiple = multiplied([divisor, drawPolynomial(random, upper - lower, level)]);
    const remainder = drawIntegers(random, lower, [-level.size, level.size]);
    return { dividend: multiple.map((c, i) => c + (remainder[upper - i] ?? 0)), divisor };
  },
  shortcuts({ dividend, divisor }) {
    const split = dividend.length - divisor.length + 1;
    const quotient = dividend
      .slice(0, split)
      .map((c) => divide(BigInt(c), BigInt(divisor[0] ?? 1)));
    return {
      nothing_divided: { quotient: [0], remainder: dividend },
      by_leading_term: { quotient, remainder: dividend.slice(split) },
      no_remainder: { quotient, remainder: [0] },
    };
  },
});
