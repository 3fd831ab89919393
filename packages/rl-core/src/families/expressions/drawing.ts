import type { Random } from "../../generation/random.ts";
import { isPrime } from "../../reference/numbers.ts";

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

export function drawSome<T>(random: Random, count: number, items: readonly T[]): T[] {
  return drawDistinct(random, count, [0, items.length - 1]).map((i) => items[i] as T);
}

/** An integer of either sign, with a size from 1 to `most`. */
export function drawNonzero(random: Random, most: number): number {
  return random.integer(1, most) * random.pick([1, -1]);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function primesIn(least: number, most: number): number[] {
  return times(most - least + 1, (i) => least + i).filter((n) => isPrime(BigInt(n)));
}

export function dot(first: readonly number[], second: readonly number[]): number {
  return first.reduce((total, value, i) => total + value * (second[i] ?? 0), 0);
}

export function ascending(values: readonly number[]): number[] {
  return values.toSorted((a, b) => a - b);
}
