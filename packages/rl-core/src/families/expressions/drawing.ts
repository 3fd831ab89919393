import type { Random } from "../../generation/random.ts";

/** The least and the most that a number may be. */
export type Span = readonly [least: number, most: number];

/** Where a range may start, and how many integers it may hold. */
export interface RangeLevel {
  readonly start: Span;
  readonly length: Span;
}

export interface HalfOpen {
  readonly start: number;
  readonly stop: number;
}

export function drawRange(random: Random, level: RangeLevel): HalfOpen {
  const start = random.integer(...level.start);
  return { start, stop: start + random.integer(...level.length) };
}

export function drawWithin(random: Random, { start, stop }: HalfOpen): number {
  return random.integer(start, stop - 1);
}

/** So many different integers of a span, in random order. */
export function drawDistinct(random: Random, count: number, span: Span): number[] {
  const drawn = new Set<number>();
  while (drawn.size < count) drawn.add(random.integer(...span));
  return [...drawn];
}

/** An integer of either sign, with a size from 1 to `most`. */
export function drawNonzero(random: Random, most: number): number {
  return random.integer(1, most) * random.pick([1, -1]);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
