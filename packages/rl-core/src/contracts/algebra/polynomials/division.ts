import { add, floor, subtract } from "../../../reference/numbers.ts";
import { equalValues } from "../../../reference/order.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { displayLines, HOW_TO_WRITE_A_RATIONAL } from "../wording.ts";
import { longDivision, plusOne, trimmed } from "./arithmetic.ts";
import {
  HOW_TO_WRITE_A_POLYNOMIAL,
  POLYNOMIAL_FUNCTIONS,
  polynomialField,
  writePolynomial,
} from "./polynomial.ts";

const fields = { dividend: polynomialField(), divisor: polynomialField() };

/**
 * Complete means that dividend = quotient * divisor + remainder at every coefficient, with the
 * remainder of lower degree than the divisor. Over the rationals exactly one pair does that.
 */
export const polynomialDivision = defineContract({
  kind: "polynomial_division",
  scope: "encoded_polynomial_division_every_coefficient",
  fields,
  prompt: ({ dividend, divisor }) =>
    `Divide${displayLines([writePolynomial(dividend)])}by${displayLines([writePolynomial(divisor)])}` +
    "over the rationals. Find the quotient and the remainder, which is zero or of lower degree " +
    `than the divisor. ${HOW_TO_WRITE_A_POLYNOMIAL} The zero polynomial is written ` +
    `as a list of one 0. ${HOW_TO_WRITE_A_RATIONAL}`,
  submission: () => ({
    quotient: shape.list(shape.rational("coefficient")),
    remainder: shape.list(shape.rational("coefficient")),
  }),
  obligation: ({ dividend, divisor }) => ({
    data: { dividend, divisor },
    functions: { ...POLYNOMIAL_FUNCTIONS, "padded(p, i)": "p[i] if i >= 0 else 0" },
    answer: [
      { let: "r", be: "trimmed(remainder)" },
      {
        require: "len(r) < len(divisor) and len(r) <= len(dividend)",
        otherwise: "the degree of the remainder is too high",
      },
      { let: "q", be: "trimmed(quotient)" },
      {
        require: "len(q) == max(len(dividend) - len(divisor) + 1, 0)",
        otherwise: "the degree of the quotient is wrong",
      },
      // From the top down, so that the first wrong coefficient stops it before fractions pile up.
      {
        require:
          "all(coefficient_of_product(q, divisor, k) + padded(r, k + len(r) - len(dividend))" +
          " == dividend[k] for k in range(len(dividend)))",
        otherwise: "quotient times divisor plus remainder is not the dividend",
      },
    ],
  }),
  solve: divisionOf,
  accepts(spec, answer) {
    const { quotient, remainder } = divisionOf(spec);
    return equalValues([answer.quotient, answer.remainder].map(trimmed), [quotient, remainder]);
  },
  controls: ({ dividend, divisor }, { quotient, remainder }) => ({
    leading_zeros: { quotient: [0n, ...quotient], remainder: [0n, ...remainder] },
    nothing_divided: { quotient: [0n], remainder: dividend },
    stopped_early: {
      quotient: [...quotient.slice(0, -1), subtract(quotient.at(-1) ?? 0n, 1n)],
      remainder: divisor.map((c, i) => add(BigInt(c), remainder.at(i - divisor.length) ?? 0n)),
    },
    remainder_dropped: { quotient, remainder: [0n] },
    remainder_off: { quotient, remainder: plusOne(remainder) },
    quotient_rounded: { quotient: quotient.map(floor), remainder },
  }),
});

function divisionOf({ dividend, divisor }: SpecOf<typeof fields>): ReturnType<typeof longDivision> {
  return longDivision(dividend.map(BigInt), divisor.map(BigInt));
}
