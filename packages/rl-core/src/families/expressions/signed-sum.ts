import { sum } from "../../contracts/expressions/sum.ts";
import { defineFamily } from "../../generation/family.ts";
import type { Random } from "../../generation/random.ts";
import {
  drawNonzero,
  drawRange,
  drawWithin,
  type HalfOpen,
  type RangeLevel,
  times,
} from "./drawing.ts";
import { sumGuesses } from "./guessing.ts";
import { grouped, polynomial } from "./writing.ts";

interface Level extends RangeLevel {
  readonly term: (random: Random, range: HalfOpen) => string;
}

const levels: readonly Level[] = [
  { start: [0, 9], length: [1, 3], term: (random) => drawPolynomial(random, 1) },
  { start: [0, 20], length: [4, 20], term: (random) => alternating(random, "x", 1) },
  { start: [0, 99], length: [20, 200], term: (random) => alternating(random, "x", 2) },
  {
    start: [0, 99],
    length: [50, 400],
    term: (random, range) => `${alternating(random, "x", 2)} - ${distance(random, range)}`,
  },
  {
    start: [0, 300],
    length: [200, 900],
    term: (random, range) =>
      `${alternating(random, `(x // ${random.integer(2, 5)})`, 2)} - ${distance(random, range)}`,
  },
  {
    start: [0, 300],
    length: [300, 1200],
    term: (random, range) => `${alternating(random, "isqrt(x)", 2)} - x*${distance(random, range)}`,
  },
];

/** A sum whose terms change sign: in turn, in blocks, or at a point. */
export const signedSum = defineFamily({
  name: "signed_sum",
  contract: sum,
  levels,
  draw(random, level) {
    const range = drawRange(random, level);
    return { expression: level.term(random, range), ...range, answer_type: "integer" as const };
  },
  shortcuts: sumGuesses,
});

function drawPolynomial(random: Random, degree: number): string {
  return polynomial(...times(degree + 1, () => drawNonzero(random, 9)));
}

function alternating(random: Random, exponent: string, degree: number): string {
  return `(-1)**${exponent} * ${grouped(drawPolynomial(random, degree))}`;
}

/** An absolute value that turns inside the range. */
function distance(random: Random, range: HalfOpen): string {
  const slope = random.integer(2, 9);
  return `abs(${polynomial(slope, -slope * drawWithin(random, range) - random.integer(1, slope))})`;
}
