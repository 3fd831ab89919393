import { sum } from "../../contracts/expressions/sum.ts";
import { defineFamily } from "../../generation/family.ts";
import type { Random } from "../../generation/random.ts";
import { drawRange, type RangeLevel, type Span, times } from "./drawing.ts";
import { sumGuesses } from "./guessing.ts";
import { grouped, polynomial } from "./writing.ts";

interface Level extends RangeLevel {
  /** How many linear factors the denominator has. */
  readonly factors: number;
  readonly slope: Span;
  /** How many steps of x lie between one factor and the next. */
  readonly gap: Span;
  /** The denominator is multiplied out, so that it has to be factored first. */
  readonly isExpanded?: boolean;
}

const levels: readonly Level[] = [
  { start: [1, 12], length: [1, 3], factors: 1, slope: [1, 2], gap: [1, 1] },
  { start: [1, 12], length: [3, 30], factors: 2, slope: [1, 1], gap: [1, 1] },
  { start: [1, 40], length: [20, 200], factors: 2, slope: [2, 6], gap: [1, 1] },
  { start: [1, 40], length: [30, 300], factors: 2, slope: [1, 6], gap: [2, 3], isExpanded: true },
  { start: [1, 40], length: [50, 300], factors: 3, slope: [1, 5], gap: [1, 2], isExpanded: true },
  { start: [1, 40], length: [50, 300], factors: 4, slope: [2, 5], gap: [1, 2], isExpanded: true },
];

/** An exact sum of fractions, which from level 2 collapses once split into partial fractions. */
export const telescopingSum = defineFamily({
  name: "telescoping_sum",
  contract: sum,
  levels,
  draw(random, level) {
    // A numerator two degrees below the denominator makes the partial fractions cancel.
    const numerator = polynomial(
      ...times(Math.max(level.factors - 1, 1), () => random.integer(1, 12)),
    );
    const expression = `${grouped(numerator)}/${grouped(drawDenominator(random, level))}`;
    return { expression, ...drawRange(random, level), answer_type: "rational" as const };
  },
  shortcuts: (spec) => ({ ...sumGuesses(spec), one: { answer: 1n } }),
});

function drawDenominator(random: Random, level: Level): string {
  const slope = random.integer(...level.slope);
  const constants = [random.integer(0, 9)];
  while (constants.length < level.factors) {
    constants.push((constants.at(-1) ?? 0) + slope * random.integer(...level.gap));
  }
  if (level.isExpanded || level.factors === 1) {
    const multiplied = (product: number[], constant: number): number[] =>
      [...product, 0].map((c, i) => slope * c + constant * (product[i - 1] ?? 0));
    return polynomial(...constants.reduce(multiplied, [1]));
  }
  return constants.map((constant) => grouped(polynomial(slope, constant))).join("*");
}
