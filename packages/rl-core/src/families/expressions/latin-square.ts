import { witness } from "../../contracts/expressions/witness.ts";
import { defineFamily } from "../../generation/family.ts";
import type { Random } from "../../generation/random.ts";
import { ascending, drawDistinct, times } from "./drawing.ts";

interface Level {
  readonly order: number;
  /** The symbols are drawn from 1 to this, which gives the smallest squares enough variety. */
  readonly most: number;
  readonly givens: number;
  /** How many cells are said to be less than, or greater than, the next in their row. */
  readonly comparisons: number;
}

const levels: readonly Level[] = [
  { order: 2, most: 40, givens: 1, comparisons: 0 },
  { order: 3, most: 9, givens: 3, comparisons: 0 },
  { order: 4, most: 4, givens: 3, comparisons: 5 },
  { order: 5, most: 5, givens: 7, comparisons: 5 },
  { order: 6, most: 6, givens: 11, comparisons: 9 },
  { order: 7, most: 7, givens: 17, comparisons: 13 },
];

/** A Latin square with some entries given and, from level 3, some neighbours compared. */
export const latinSquare = defineFamily({
  name: "latin_square",
  contract: witness,
  levels,
  draw(random, { order, most, givens, comparisons }) {
    const symbols = ascending(drawDistinct(random, order, [1, most]));
    const square = drawSquare(random, symbols);
    const at = (i: number, j: number): number => square[i]?.[j] ?? 0;
    const given = drawCells(random, givens, order, order).map(([i, j]) => [i, j, at(i, j)]);
    const less = drawCells(random, comparisons, order, order - 1).map(([i, j]) =>
      at(i, j) < at(i, j + 1) ? [i, j, j + 1] : [i, j + 1, j],
    );
    const rules = [
      "all(answer[i][j] == v for i, j, v in given)",
      `all(sorted(answer[i]) == symbols for i in range(${order}))`,
      `all(sorted(row[j] for row in answer) == symbols for j in range(${order}))`,
      ...(comparisons > 0 ? ["all(answer[i][j] < answer[i][k] for i, j, k in less)"] : []),
    ];
    return {
      expression: rules.join(" and "),
      shape: [order, order],
      data: { symbols, given, ...(comparisons > 0 && { less }) },
    };
  },
  shortcuts({ data }) {
    const { symbols, given } = data as { symbols: number[]; given: [number, number, number][] };
    const order = symbols.length;
    const cyclic = (step: number): number[][] =>
      times(order, (i) => times(order, (j) => symbols[(step * i + j) % order] ?? 0));
    return {
      cyclic: { answer: cyclic(1) },
      cyclic_backwards: { answer: cyclic(order - 1) },
      greedy: { answer: fillGreedily(symbols, given) },
    };
  },
});

function drawCells(
  random: Random,
  count: number,
  rows: number,
  columns: number,
): [number, number][] {
  const cells = ascending(drawDistinct(random, count, [0, rows * columns - 1]));
  return cells.map((cell) => [Math.floor(cell / columns), cell % columns]);
}

/** Row by row. By Hall's theorem there is always a next row, so no row is ever taken back. */
function drawSquare(random: Random, symbols: readonly number[]): number[][] {
  const rows: number[][] = [];
  const complete = (row: number[], unused: readonly number[]): number[] | undefined => {
    if (unused.length === 0) return row;
    for (const symbol of unused) {
      if (rows.some((above) => above[row.length] === symbol)) continue;
      const whole = complete(
        [...row, symbol],
        unused.filter((other) => other !== symbol),
      );
      if (whole) return whole;
    }
    return undefined;
  };
  while (rows.length < symbols.length) rows.push(complete([], random.shuffle(symbols)) ?? []);
  return rows;
}

/** Puts in each empty cell the least symbol that its row and column still lack. */
function fillGreedily(symbols: readonly number[], given: readonly number[][]): number[][] {
  const square = symbols.map((_, i) =>
    symbols.map((_, j) => given.find((cell) => cell[0] === i && cell[1] === j)?.[2] ?? 0),
  );
  for (const row of square) {
    for (const j of row.keys()) {
      row[j] ||= symbols.find((s) => !row.includes(s) && square.every((r) => r[j] !== s)) ?? 0;
    }
  }
  return square;
}
