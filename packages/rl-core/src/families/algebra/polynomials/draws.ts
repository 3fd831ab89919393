import { productOf } from "../../../contracts/algebra/polynomials/arithmetic.ts";
import type { Random } from "../../../generation/random.ts";
import { drawIntegers, drawNonzero } from "../draws.ts";

export interface Coefficients {
  /** The leading coefficient is from 1 to this. */
  readonly leading: number;
  /** The others are at most this in size, and the constant term is not 0. */
  readonly size: number;
}

export function drawPolynomial(
  random: Random,
  degree: number,
  { leading, size }: Coefficients,
): number[] {
  return [
    random.integer(1, leading),
    ...drawIntegers(random, degree - 1, [-size, size]),
    drawNonzero(random, size),
  ];
}

export function multiplied(factors: readonly (readonly number[])[]): number[] {
  return productOf(factors.map((factor) => factor.map(BigInt))).map(Number);
}
