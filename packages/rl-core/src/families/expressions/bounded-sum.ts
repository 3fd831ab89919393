import { sum } from "../../contracts/expressions/sum.ts";
import { defineFamily } from "../../generation/family.ts";
import type { Random } from "../../generation/random.ts";
import { drawRange, type RangeLevel, times } from "./drawing.ts";
import { sumGuesses } from "./guessing.ts";
import { grouped, polynomial, remainder } from "./writing.ts";

type Part = (random: Random) => string;

interface Level extends RangeLevel {
  readonly degree: number;
  readonly coefficient: number;
  /** Terms beside the polynomial. None is ever negative, so the sum is a natural number. */
  readonly parts: readonly Part[];
}

const sawtooth: Part = (random) => {
  const modulus = random.integer(5, 19);
  const line = polynomial(random.integer(1, modulus - 1), random.integer(0, modulus - 1));
  return remainder(line, modulus);
};
const weightedSawtooth: Part = (random) => `x*(${sawtooth(random)})`;
const staircase =
  (degree: number): Part =>
  (random) =>
    `${grouped(drawPolynomial(random, degree, 9))} // ${random.pick([10, 11, 12, 13, 14, 15, 17])}`;

const levels: readonly Level[] = [
  { start: [0, 11], length: [1, 4], degree: 1, coefficient: 9, parts: [] },
  { start: [0, 12], length: [3, 10], degree: 2, coefficient: 9, parts: [] },
  { start: [0, 40], length: [10, 60], degree: 2, coefficient: 9, parts: [sawtooth] },
  { start: [0, 99], length: [50, 300], degree: 2, coefficient: 20, parts: [staircase(1)] },
  { start: [0, 300], length: [200, 900], degree: 3, coefficient: 20, parts: [weightedSawtooth] },
  {
    start: [0, 999],
    length: [800, 2500],
    degree: 3,
    coefficient: 50,
    parts: [weightedSawtooth, staircase(2)],
  },
];

/** The sum over a range of a polynomial, with remainders and floors from level 3. */
export const boundedSum = defineFamily({
  name: "bounded_sum",
  contract: sum,
  levels,
  draw(random, level) {
    const leading = drawPolynomial(random, level.degree, level.coefficient);
    const expression = [leading, ...level.parts.map((part) => part(random))].join(" + ");
    return { expression, ...drawRange(random, level) };
  },
  shortcuts: sumGuesses,
});

function drawPolynomial(random: Random, degree: number, most: number): string {
  return polynomial(...times(degree + 1, (i) => random.integer(i === 0 ? 1 : 0, most)));
}
