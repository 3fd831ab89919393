import { z } from "zod";
import { writeSum } from "../wording.ts";

// Together these keep every coefficient of a product or quotient below 900 digits.
export const MAX_DEGREE = 60;
const MAX_COEFFICIENT = 10 ** 12;

export const HOW_TO_WRITE_A_POLYNOMIAL =
  "Give a polynomial as the list of its coefficients, from the highest power of x down to the " +
  "constant term, with 0 for each missing power. Leading zeros are ignored.";

/** Helpers for obligations. `trimmed` drops leading zeros, so that answers are judged by value. */
export const POLYNOMIAL_FUNCTIONS = {
  "coefficient_of_product(p, q, k)":
    "sum(p[i] * q[k - i] for i in range(max(0, k + 1 - len(q)), min(len(p), k + 1)))",
  "times(p, q)": "[coefficient_of_product(p, q, k) for k in range(len(p) + len(q) - 1)]",
  "product(polynomials)": "reduce(lambda total, p: times(total, p), polynomials, [1])",
  "leading_zeros(p)": "reduce(lambda n, i: n + 1 if n == i and p[i] == 0 else n, range(len(p)), 0)",
  "trimmed(p)":
    "p if len(p) > 0 and p[0] != 0 else [p[i] for i in range(leading_zeros(p), len(p))]",
};

/** A field for a nonzero polynomial: its integer coefficients, the leading one first. */
export function polynomialField(
  maxDegree = MAX_DEGREE,
  maxCoefficient = MAX_COEFFICIENT,
): z.ZodArray<z.ZodInt> {
  return z
    .array(z.int().min(-maxCoefficient).max(maxCoefficient))
    .min(1)
    .max(maxDegree + 1, `expected a degree of at most ${maxDegree}`)
    .refine(([leading]) => leading !== 0, "expected a nonzero leading coefficient first");
}

export function writePolynomial(coefficients: readonly number[]): string {
  return writeSum(
    coefficients.map((coefficient, position) => {
      const power = coefficients.length - 1 - position;
      return [coefficient, power > 1 ? `x^${power}` : "x".repeat(power)];
    }),
  );
}
