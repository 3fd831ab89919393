import { z } from "zod";
import { shape } from "../../response/shape.ts";
import { defineContract, type SpecOf } from "../../specification/contract.ts";
import {
  describeRelation,
  type Relation,
  relationControls,
  relationObligation,
  solveRelation,
} from "./relation.ts";
import { pointShape, variablesField, variablesProblem } from "./variables.ts";

const fields = { expression: z.string(), variables: variablesField };

/** Every point of a box that satisfies a condition, and their number. */
export const countTuples = defineContract({
  kind: "count_tuples",
  scope: "encoded_bounded_tuple_count_with_complete_enumeration",
  fields,
  validate: ({ variables }, limits) => variablesProblem(variables, limits),
  prompt: (spec) => describeRelation(relationOf(spec)),
  submission: ({ variables }) => ({
    answer: shape.natural("number of tuples"),
    tuples: shape.list(pointShape(variables), { increasing: true }),
  }),
  obligation: (spec, limits) => relationObligation(relationOf(spec), limits),
  solve(spec) {
    const tuples = solveRelation(relationOf(spec));
    return { answer: tuples.length, tuples };
  },
  controls: ({ variables }, correct) =>
    relationControls(variables, correct.tuples, (answer, tuples) => ({ answer, tuples })),
});

function relationOf({ expression, variables }: SpecOf<typeof fields>): Relation {
  return { expression, axes: variables, key: "tuples" };
}
