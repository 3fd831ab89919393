import type { Axis } from "../../contracts/expressions/domain.ts";
import type { Random } from "../../generation/random.ts";
import { dot, drawRange, drawWithin, type RangeLevel, times } from "./drawing.ts";
import { linear, remainder, variableName } from "./writing.ts";

export function drawBox(random: Random, dimensions: number, level: RangeLevel): Axis[] {
  return times(dimensions, (i) => ({ name: variableName(i), ...drawRange(random, level) }));
}

export function drawPoint(random: Random, box: readonly Axis[]): number[] {
  return box.map((axis) => drawWithin(random, axis));
}

/** A linear congruence that holds at a point, whose coordinates may be negative. */
export function congruenceThrough(
  random: Random,
  point: readonly number[],
  modulus: number,
): string {
  const coefficients = point.map((_, i) => (i === 0 ? 1 : random.integer(1, modulus - 1)));
  const residue = ((dot(coefficients, point) % modulus) + modulus) % modulus;
  return `${remainder(linear(coefficients), modulus)} == ${residue}`;
}
