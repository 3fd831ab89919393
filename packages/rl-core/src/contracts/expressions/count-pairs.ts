import { z } from "zod";
import { shape } from "../../response/shape.ts";
import { defineContract, type SpecOf } from "../../specification/contract.ts";
import { domainProblem, nonnegativeBound } from "./domain.ts";
import {
  describeRelation,
  type Relation,
  relationControls,
  relationObligation,
  solveRelation,
} from "./relation.ts";

const fields = {
  expression: z.string(),
  x_start: nonnegativeBound,
  x_stop: nonnegativeBound,
  y_start: nonnegativeBound,
  y_stop: nonnegativeBound,
};

/** Every pair of a rectangle that satisfies a condition, and their number. */
export const countPairs = defineContract({
  kind: "count_pairs",
  scope: "encoded_bounded_pair_count_with_complete_enumeration",
  fields,
  validate: (spec, limits) => domainProblem(relationOf(spec).axes, limits),
  prompt: (spec) => describeRelation(relationOf(spec)),
  submission: () => ({
    answer: shape.natural("number of pairs"),
    pairs: shape.list(shape.tuple(shape.natural, ["x", "y"]), { increasing: true }),
  }),
  obligation: (spec, limits) => relationObligation(relationOf(spec), limits),
  solve(spec) {
    const pairs = solveRelation(relationOf(spec));
    return { answer: pairs.length, pairs };
  },
  controls: (spec, correct) =>
    relationControls(relationOf(spec).axes, correct.pairs, (answer, pairs) => ({ answer, pairs })),
});

function relationOf(spec: SpecOf<typeof fields>): Relation {
  const axes = [
    { name: "x", start: spec.x_start, stop: spec.x_stop },
    { name: "y", start: spec.y_start, stop: spec.y_stop },
  ];
  return { expression: spec.expression, axes, key: "pairs" };
}
