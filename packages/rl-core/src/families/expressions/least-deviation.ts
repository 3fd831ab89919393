import { optimize } from "../../contracts/expressions/optimize.ts";
import { defineFamily } from "../../generation/family.ts";
import { congruenceThrough, drawBox, drawPoint } from "./box.ts";
import { dot, drawNonzero, type RangeLevel, type Span, times } from "./drawing.ts";
import { boxGuesses, claimAt } from "./guessing.ts";
import { linear } from "./writing.ts";

interface Level extends RangeLevel {
  readonly dimensions: number;
  readonly terms: number;
  /** The largest coefficient inside an absolute value. */
  readonly most: number;
  readonly modulus?: Span;
}

const levels: readonly Level[] = [
  { dimensions: 1, start: [0, 20], length: [5, 10], terms: 2, most: 1 },
  { dimensions: 1, start: [-20, 20], length: [15, 40], terms: 4, most: 1, modulus: [2, 4] },
  { dimensions: 2, start: [-20, 10], length: [12, 20], terms: 4, most: 1, modulus: [7, 13] },
  { dimensions: 2, start: [-30, 10], length: [22, 34], terms: 5, most: 3, modulus: [11, 23] },
  { dimensions: 3, start: [-20, 10], length: [9, 11], terms: 6, most: 2, modulus: [11, 23] },
  { dimensions: 3, start: [-20, 10], length: [10, 12], terms: 8, most: 4, modulus: [17, 37] },
];

/** The least sum of absolute values of linear forms, and the first point that attains it. */
export const leastDeviation = defineFamily({
  name: "least_deviation",
  contract: optimize,
  levels,
  draw(random, level) {
    const variables = drawBox(random, level.dimensions, level);
    const terms = times(level.terms, (term) => {
      // The first terms hold one variable each, and the others tie the variables together.
      const slopes = variables.map((_, i) => {
        if (term < level.dimensions) return Number(i === term);
        return i === 0 ? random.integer(1, level.most) : drawNonzero(random, level.most);
      });
      return `abs(${linear(slopes, -dot(slopes, drawPoint(random, variables)))})`;
    });
    if (new Set(terms).size < terms.length) return undefined;
    const constraint = level.modulus
      ? congruenceThrough(random, drawPoint(random, variables), random.integer(...level.modulus))
      : "True";
    const objective = terms.join(" + ");
    return { goal: "minimize" as const, objective, constraint, variables, ties: "least" as const };
  },
  shortcuts(spec) {
    const firstTerms = spec.objective.split(/ \+ (?=abs)/).slice(0, spec.variables.length);
    const firstFeasible = optimize.solve({ ...spec, objective: "0" })?.points[0] ?? [];
    return {
      ...boxGuesses(spec),
      first_feasible: claimAt(spec, firstFeasible.map(Number)),
      constraint_ignored: optimize.solve({ ...spec, constraint: "True" }),
      first_terms_zero: claimAt(spec, firstTerms.map(zeroOf)),
    };
  },
});

function zeroOf(term: string): number {
  return -Number(term.replace(/[^-\d]/g, ""));
}
