import { z } from "zod";
import { add, floor, multiply } from "../../../reference/numbers.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { eliminate } from "../linear/elimination.ts";
import { HOW_TO_WRITE_A_RATIONAL } from "../wording.ts";
import { type Point, POINT_FUNCTIONS, pointField, writePoint } from "./point.ts";

type Line = readonly [Point, Point];

const point = pointField(10 ** 12);
const line = z.tuple([point, point]);

/** Two lines that are not parallel share exactly one point, so lying on both settles it. */
export const lineIntersection = defineContract({
  kind: "line_intersection",
  scope: "encoded_lines_unique_intersection",
  fields: { first: line, second: line },
  prompt: ({ first, second }) =>
    `Find the point (x, y) where ${describeLine(first)} meets ${describeLine(second)}. ` +
    HOW_TO_WRITE_A_RATIONAL,
  submission: () => ({ answer: shape.tuple(shape.rational, ["x", "y"]) }),
  obligation: ({ first, second }) => ({
    data: { first, second },
    functions: { ...POINT_FUNCTIONS, "side(line, point)": "turn(line[0], line[1], point)" },
    task: [
      {
        require: "first[0] != first[1] and second[0] != second[1]",
        otherwise: "a line is given by the same point twice",
      },
      {
        require: "side(first, second[0]) != side(first, second[1])",
        otherwise: "the lines are parallel, or the same line",
      },
    ],
    answer: [
      { require: "side(first, answer) == 0", otherwise: "the point is not on the first line" },
      { require: "side(second, answer) == 0", otherwise: "the point is not on the second line" },
    ],
  }),
  solve({ first: [a, b], second: [c, d] }) {
    // The unknowns are s and t in a + s (b - a) = c + t (d - c).
    const axes = [0, 1] as const;
    const equations = axes.map((k) => [b[k] - a[k], c[k] - d[k], c[k] - a[k]]);
    const echelon = eliminate(equations, undefined);
    if (echelon?.pivots[1] !== 1) return undefined;
    const along = echelon.rows[0]?.[2] ?? 0n;
    return { answer: axes.map((k) => add(BigInt(a[k]), multiply(along, BigInt(b[k] - a[k])))) };
  },
  controls: ({ first, second }, { answer }) => ({
    on_first_line: { answer: first[0] },
    on_second_line: { answer: second[1] },
    swapped: { answer: answer.toReversed() },
    rounded: { answer: answer.map(floor) },
    one_more: { answer: answer.map((coordinate) => add(coordinate, 1n)) },
  }),
});

function describeLine([from, to]: Line): string {
  return `the line through ${writePoint(from)} and ${writePoint(to)}`;
}
