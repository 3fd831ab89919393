import { z } from "zod";
import { equalValues } from "../../../reference/order.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { displayLines } from "../wording.ts";
import { plusOne, productOf, trimmed } from "./arithmetic.ts";
import {
  HOW_TO_WRITE_A_POLYNOMIAL,
  MAX_DEGREE,
  POLYNOMIAL_FUNCTIONS,
  polynomialField,
  writePolynomial,
} from "./polynomial.ts";

const power = z.strictObject({
  coefficients: polynomialField(),
  exponent: z.int().min(1).max(MAX_DEGREE),
});
type Power = z.output<typeof power>;

/** Complete means that every coefficient is compared. No value of x is ever sampled. */
export const polynomialExpansion = defineContract({
  kind: "polynomial_expansion",
  scope: "encoded_polynomial_product_every_coefficient",
  fields: { factors: z.array(power).min(1).max(MAX_DEGREE) },
  validate({ factors }) {
    let degree = 0;
    for (const { coefficients, exponent } of factors) {
      degree += Math.max(coefficients.length - 1, 1) * exponent;
    }
    if (degree <= MAX_DEGREE) return undefined;
    return `expected a degree of at most ${MAX_DEGREE} (a constant factor counts 1), found ${degree}`;
  },
  prompt: ({ factors }) =>
    `Expand${displayLines([factors.map(writePower).join("")])}${HOW_TO_WRITE_A_POLYNOMIAL}`,
  submission: () => ({ answer: shape.list(shape.integer("coefficient")) }),
  obligation: ({ factors }) => ({
    data: {
      bases: factors.map(({ coefficients }) => coefficients),
      exponents: factors.map(({ exponent }) => exponent),
    },
    functions: POLYNOMIAL_FUNCTIONS,
    task: [
      {
        let: "expansion",
        be: "product([bases[i] for i in range(len(bases)) for copy in range(exponents[i])])",
      },
    ],
    answer: [{ require: "trimmed(answer) == expansion", otherwise: "a coefficient is wrong" }],
  }),
  solve: ({ factors }) => ({ answer: expand(factors) }),
  accepts: ({ factors }, { answer }) => equalValues(trimmed(answer), expand(factors)),
  controls: ({ factors }, { answer }) => ({
    leading_zero: { answer: [0n, ...answer] },
    lowest_power_first: { answer: answer.toReversed() },
    times_x: { answer: [...answer, 0n] },
    constant_term_off: { answer: plusOne(answer) as bigint[] },
    exponents_ignored: { answer: expand(factors.map((factor) => ({ ...factor, exponent: 1 }))) },
    // Adding x^3 - x changes no value at -1, 0 or 1.
    same_at_small_points: {
      answer: [0n, 0n, 0n, ...answer].map(
        (c, i) => c + ([1n, 0n, -1n][i + 1 - answer.length] ?? 0n),
      ),
    },
  }),
});

function expand(factors: readonly Power[]): bigint[] {
  return productOf(
    factors.flatMap(({ coefficients, exponent }) =>
      Array<bigint[]>(exponent).fill(coefficients.map(BigInt)),
    ),
  );
}

function writePower({ coefficients, exponent }: Power): string {
  return `(${writePolynomial(coefficients)})${exponent > 1 ? `^${exponent}` : ""}`;
}
