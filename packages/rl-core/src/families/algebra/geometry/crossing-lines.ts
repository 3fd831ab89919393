import { lineIntersection } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import type { Random } from "../../../generation/random.ts";
import { divide, type Exact } from "../../../reference/numbers.ts";
import { drawNonzero } from "../draws.ts";
import { drawPoint } from "./draws.ts";

type Pair = [number, number];

/** Intersect two lines. A `whole` meeting point is planted; others are fractions as they come. */
export const crossingLines = defineFamily({
  name: "crossing_lines",
  contract: lineIntersection,
  levels: [
    { size: 4, whole: true },
    { size: 6, whole: false },
    { size: 30, whole: false },
    { size: 1000, whole: false },
    { size: 10_000_000, whole: false },
  ],
  draw(random, { size, whole }) {
    const point = (): Pair => drawPoint(random, [-size, size]);
    const meeting = whole ? point() : undefined;
    const line = (): [Pair, Pair] => (meeting ? lineThrough(meeting, random) : [point(), point()]);
    const [first, second] = [line(), line()];
    const [[a, b], [c, d]] = [first, second];
    const isParallel = (b[0] - a[0]) * (d[1] - c[1]) === (b[1] - a[1]) * (d[0] - c[0]);
    return isParallel ? undefined : { first, second };
  },
  shortcuts({ first, second }) {
    const mean = (points: readonly Pair[]): Exact[] =>
      points
        .reduce(([a, b], [x, y]) => [a + x, b + y])
        .map((sum) => divide(BigInt(sum), BigInt(points.length)));
    return {
      origin: { answer: [0, 0] },
      first_point: { answer: first[0] },
      midpoint: { answer: mean(first) },
      centre: { answer: mean([...first, ...second]) },
    };
  },
});

/** Two other points of a line through `[x, y]`. They may coincide, which counts as parallel. */
function lineThrough([x, y]: Pair, random: Random): [Pair, Pair] {
  const [run, rise] = drawPoint(random, [-2, 2]);
  const along = (steps: number): Pair => [x + steps * run, y + steps * rise];
  return [along(drawNonzero(random, 3)), along(drawNonzero(random, 3))];
}
