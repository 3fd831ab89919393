import { countPairs } from "../../contracts/expressions/count-pairs.ts";
import { defineFamily } from "../../generation/family.ts";
import type { Random } from "../../generation/random.ts";
import { drawRange, drawWithin, type RangeLevel } from "./drawing.ts";
import { firstCondition } from "./guessing.ts";
import { combination, remainder } from "./writing.ts";

/** A condition that holds at (x, y). */
type Condition = (random: Random, x: number, y: number) => string;

interface Level extends RangeLevel {
  readonly conditions: readonly Condition[];
}

const line =
  (most: number): Condition =>
  (random, x, y) => {
    const [a, b] = [random.integer(1, most), random.integer(1, most)];
    return `${combination([a, "x"], [b, "y"])} == ${a * x + b * y}`;
  };

const congruence =
  (form: "linear" | "product" | "squares", least: number, most: number): Condition =>
  (random, x, y) => {
    const modulus = random.integer(least, most);
    const [a, b] = [random.integer(1, modulus - 1), random.integer(1, modulus - 1)];
    const [text, value] =
      form === "linear"
        ? [combination([a, "x"], [b, "y"]), a * x + b * y]
        : form === "product"
          ? [combination([1, "x*y"], [a, "x"], [b, "y"]), x * y + a * x + b * y]
          : [combination([1, "x**2"], [a, "x*y"], [b, "y**2"]), x * x + a * x * y + b * y * y];
    return `${remainder(text, modulus)} == ${value % modulus}`;
  };

const levels: readonly Level[] = [
  { start: [0, 5], length: [2, 3], conditions: [line(3)] },
  { start: [0, 9], length: [3, 6], conditions: [congruence("linear", 3, 7)] },
  { start: [0, 30], length: [7, 12], conditions: [congruence("product", 7, 13)] },
  {
    start: [0, 50],
    length: [15, 30],
    conditions: [congruence("linear", 5, 11), congruence("product", 5, 11)],
  },
  {
    start: [0, 99],
    length: [35, 60],
    conditions: [congruence("linear", 11, 19), congruence("squares", 7, 17)],
  },
  {
    start: [0, 500],
    length: [70, 110],
    conditions: [congruence("product", 17, 31), congruence("squares", 13, 29)],
  },
];

/** Every pair of a rectangle that solves an equation or congruences. */
export const boundedPairCount = defineFamily({
  name: "bounded_pair_count",
  contract: countPairs,
  levels,
  draw(random, level) {
    const [xs, ys] = [drawRange(random, level), drawRange(random, level)];
    const [x, y] = [drawWithin(random, xs), drawWithin(random, ys)];
    return {
      expression: level.conditions.map((condition) => condition(random, x, y)).join(" and "),
      x_start: xs.start,
      x_stop: xs.stop,
      y_start: ys.start,
      y_stop: ys.stop,
    };
  },
  shortcuts: (spec) => ({
    none: { answer: 0, pairs: [] },
    first_corner: { answer: 1, pairs: [[spec.x_start, spec.y_start]] },
    whole_rectangle: countPairs.solve({ ...spec, expression: "True" }),
    first_of_two_conditions: spec.expression.includes(" and ")
      ? countPairs.solve({ ...spec, expression: firstCondition(spec.expression) })
      : undefined,
  }),
});
