import { count } from "../../contracts/expressions/count.ts";
import { defineFamily } from "../../generation/family.ts";
import type { Random } from "../../generation/random.ts";
import { drawDistinct, drawRange, drawWithin, type RangeLevel, type Span } from "./drawing.ts";
import { countGuesses } from "./guessing.ts";
import { polynomial, remainder } from "./writing.ts";

interface Level extends RangeLevel {
  readonly conditions: number;
  readonly modulus: Span;
  /** Of the polynomials whose remainders are tested. */
  readonly degree: number;
}

const levels: readonly Level[] = [
  { start: [0, 20], length: [3, 24], conditions: 1, modulus: [2, 5], degree: 1 },
  { start: [0, 50], length: [20, 120], conditions: 2, modulus: [2, 7], degree: 1 },
  { start: [0, 999], length: [100, 900], conditions: 1, modulus: [7, 16], degree: 2 },
  { start: [0, 2000], length: [500, 2000], conditions: 2, modulus: [5, 12], degree: 2 },
  { start: [0, 5000], length: [1500, 4000], conditions: 3, modulus: [5, 13], degree: 2 },
  { start: [0, 9000], length: [3000, 6000], conditions: 4, modulus: [7, 24], degree: 2 },
];

/** How many integers of a range meet conditions on remainders. */
export const boundedCount = defineFamily({
  name: "bounded_count",
  contract: count,
  levels,
  draw(random, level) {
    const range = drawRange(random, level);
    const planted = drawWithin(random, range);
    const condition = level.degree === 1 ? plainCondition : quadraticCondition;
    const conditions = drawDistinct(random, level.conditions, level.modulus).map((modulus) =>
      condition(random, modulus, planted),
    );
    const expression = conditions.reduce(
      (text, next, i) => `${text} ${i === 2 ? "or" : "and"} ${next}`,
    );
    return { expression, ...range };
  },
  shortcuts: (spec) => ({
    ...countGuesses(spec),
    uniform_remainders: {
      answer: Math.round((spec.stop - spec.start) * uniformShare(spec.expression)),
    },
  }),
});

function plainCondition(random: Random, modulus: number, planted: number): string {
  const residue = random.integer(0, modulus - 1);
  return `x % ${modulus} ${planted % modulus === residue ? "==" : "!="} ${residue}`;
}

function quadraticCondition(random: Random, modulus: number, planted: number): string {
  const [a, b] = [random.integer(1, modulus - 1), random.integer(0, modulus - 1)];
  const c = random.integer(0, modulus - 1);
  const threshold = random.integer(2, modulus - 2);
  const isBelow = (x: number): boolean => (a * x * x + b * x + c) % modulus < threshold;
  let below = 0;
  for (let x = 0; x < modulus; x++) below += Number(isBelow(x));
  // The answer must be neither the range's length nor the share that the threshold suggests.
  if ([0, threshold, modulus].includes(below)) return quadraticCondition(random, modulus, planted);
  return `${remainder(polynomial(a, b, c), modulus)} ${isBelow(planted) ? "<" : ">="} ${threshold}`;
}

/** The share of solutions if all remainders were equally likely and independent. */
function uniformShare(expression: string): number {
  let missed = 1;
  for (const alternative of expression.split(" or ")) {
    let share = 1;
    for (const [, modulus, operator, threshold] of alternative.matchAll(/% (\d+) (<|>=) (\d+)/g)) {
      const below = Number(threshold) / Number(modulus);
      share *= operator === "<" ? below : 1 - below;
    }
    missed *= 1 - share;
  }
  return 1 - missed;
}
