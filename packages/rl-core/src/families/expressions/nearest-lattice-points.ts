import { optimize } from "../../contracts/expressions/optimize.ts";
import { defineFamily } from "../../generation/family.ts";
import { congruenceThrough, drawBox, drawPoint } from "./box.ts";
import type { RangeLevel, Span } from "./drawing.ts";
import { boxGuesses } from "./guessing.ts";
import { grouped, offset } from "./writing.ts";

interface Level extends RangeLevel {
  readonly dimensions: number;
  readonly modulus: Span;
}

const levels: readonly Level[] = [
  { dimensions: 1, start: [0, 15], length: [5, 9], modulus: [2, 5] },
  { dimensions: 2, start: [-3, 5], length: [4, 7], modulus: [3, 7] },
  { dimensions: 2, start: [-20, 20], length: [16, 24], modulus: [40, 90] },
  { dimensions: 2, start: [-50, 50], length: [35, 60], modulus: [150, 500] },
  { dimensions: 3, start: [-30, 30], length: [12, 16], modulus: [100, 300] },
  { dimensions: 3, start: [-50, 50], length: [15, 18], modulus: [400, 1200] },
];

/** Every point of a shifted lattice that is nearest to a given point, and its squared distance. */
export const nearestLatticePoints = defineFamily({
  name: "nearest_lattice_points",
  contract: optimize,
  levels,
  draw(random, level) {
    const variables = drawBox(random, level.dimensions, level);
    const target = drawPoint(random, variables);
    const modulus = random.integer(...level.modulus);
    return {
      goal: "minimize" as const,
      objective: target.map((centre, i) => `${grouped(offset(i, centre))}**2`).join(" + "),
      constraint: congruenceThrough(random, drawPoint(random, variables), modulus),
      variables,
      ties: "all" as const,
    };
  },
  shortcuts(spec) {
    const free = optimize.solve({ ...spec, constraint: "True" });
    const target = free?.points[0] ?? [];
    const alongX = spec.variables.map((axis, i) =>
      i === 0 ? axis : { ...axis, start: Number(target[i]), stop: Number(target[i]) + 1 },
    );
    return {
      ...boxGuesses(spec),
      constraint_ignored: free,
      only_x_moved: optimize.solve({ ...spec, variables: alongX }),
    };
  },
});
