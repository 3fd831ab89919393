import { type Optimization, optimize } from "../../contracts/expressions/optimize.ts";
import { defineFamily } from "../../generation/family.ts";
import { drawBox } from "./box.ts";
import { dot, type Span, times } from "./drawing.ts";
import { boxGuesses, claimAt } from "./guessing.ts";
import { linear } from "./writing.ts";

interface Level {
  readonly dimensions: number;
  /** How many values each variable may take, from 0 up. */
  readonly length: Span;
  readonly constraints: number;
  readonly weight: Span;
  /** The most by which a profit exceeds its weights. */
  readonly bonus: number;
}

const levels: readonly Level[] = [
  { dimensions: 2, length: [3, 5], constraints: 1, weight: [1, 5], bonus: 2 },
  { dimensions: 2, length: [5, 10], constraints: 1, weight: [2, 12], bonus: 3 },
  { dimensions: 3, length: [8, 11], constraints: 1, weight: [17, 60], bonus: 1 },
  { dimensions: 3, length: [10, 14], constraints: 2, weight: [5, 40], bonus: 2 },
  { dimensions: 4, length: [5, 7], constraints: 2, weight: [9, 60], bonus: 3 },
  { dimensions: 4, length: [6, 7], constraints: 3, weight: [11, 99], bonus: 3 },
];

/** The most that a linear objective reaches under linear budgets, and any point where it does. */
export const integerProgram = defineFamily({
  name: "integer_program",
  contract: optimize,
  levels,
  draw(random, { dimensions, length, constraints, weight, bonus }) {
    const variables = drawBox(random, dimensions, { start: [0, 0], length });
    const rows = times(constraints, () => times(dimensions, () => random.integer(...weight)));
    // Profits close to the weights leave no variable plainly best, which defeats a greedy choice.
    const profits = times(dimensions, (i) =>
      rows.reduce((total, row) => total + (row[i] ?? 0), random.integer(0, bonus)),
    );
    const budgets = rows.map((row) => {
      const whole = dot(
        row,
        variables.map(({ stop }) => stop - 1),
      );
      return `${linear(row)} <= ${random.integer(Math.ceil(whole / 3), Math.ceil((2 * whole) / 3))}`;
    });
    return {
      goal: "maximize" as const,
      objective: linear(profits),
      constraint: budgets.join(" and "),
      variables,
      ties: "any" as const,
    };
  },
  shortcuts: (spec) => ({
    ...boxGuesses(spec),
    greedy_in_order: claimAt(
      spec,
      fillGreedily(spec, () => 0),
    ),
    greedy_by_profit: claimAt(
      spec,
      fillGreedily(spec, (profit) => profit),
    ),
    greedy_by_ratio: claimAt(
      spec,
      fillGreedily(spec, (profit, weight) => profit / weight),
    ),
  }),
});

/** Raises each variable as far as the budgets allow, the one with the most merit first. */
function fillGreedily(
  { objective, constraint, variables }: Optimization,
  merit: (profit: number, weight: number) => number,
): number[] {
  const profits = coefficientsOf(objective);
  const rows = constraint.split(" and ").map(coefficientsOf);
  const meritOf = (i: number): number =>
    merit(
      profits[i] ?? 0,
      rows.reduce((total, row) => total + (row[i] ?? 0), 0),
    );
  const point = variables.map(() => 0);
  for (const [i, { stop }] of [...variables.entries()].sort(
    ([a], [b]) => meritOf(b) - meritOf(a),
  )) {
    const room = rows.map((row) => ((row.at(-1) ?? 0) - dot(point, row)) / (row[i] ?? 1));
    point[i] = Math.floor(Math.min(stop - 1, ...room));
  }
  return point;
}

/** The coefficients of a linear form, then its bound if it has one. */
function coefficientsOf(text: string): number[] {
  return text.split(/ (?:\+|<=) /).map((term) => Number.parseInt(term) || 1);
}
