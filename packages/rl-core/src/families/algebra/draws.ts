import type { Random } from "../../generation/random.ts";

/** The least and the most, both included. */
export type Span = readonly [least: number, most: number];

export function drawIntegers(random: Random, count: number, [least, most]: Span): number[] {
  const integers: number[] = [];
  while (integers.length < count) integers.push(random.integer(least, most));
  return integers;
}

/** From `-size` to `size`, but not 0. */
export function drawNonzero(random: Random, size: number): number {
  return random.integer(1, size) * (random.chance(50) ? 1 : -1);
}

/** Every prime of the span is as likely as any other. There must be one. */
export function drawPrime(random: Random, [least, most]: Span): number {
  for (;;) {
    const candidate = random.integer(least, most);
    let trial = 2;
    while (trial * trial <= candidate && candidate % trial !== 0) trial++;
    if (trial * trial > candidate) return candidate;
  }
}
