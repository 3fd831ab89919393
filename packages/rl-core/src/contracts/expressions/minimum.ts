import type { StepSource } from "@mathcheck/engine";
import { z } from "zod";
import { type Shape, shape } from "../../response/shape.ts";
import { defineContract } from "../../specification/contract.ts";
import {
  describeInterval,
  foldInterval,
  type Interval,
  intervalFields,
  intervalProblem,
  intervalSource,
} from "./interval.ts";
import { display, explainNotation } from "./notation.ts";

/** With `allow_none`, an answer is `[x]`, or `[]` for the claim that there is no solution. */
type Least = bigint | readonly bigint[];

// Every x is visited, so a condition that is undefined anywhere in range is the task's fault.
const LEAST: StepSource = {
  let: "least",
  be: "min(x if expression(x) else stop for x in range(start, stop))",
};

/** The least integer of a range that satisfies a condition, or the claim that none does. */
export const minimum = defineContract({
  kind: "minimum",
  fields: { ...intervalFields, allow_none: z.boolean().default(false) },
  validate: (spec, limits) =>
    spec.start === spec.stop ? "the range of x is empty" : intervalProblem(spec, limits),
  prompt: (spec) =>
    `Find the least integer x with ${describeInterval(spec)} such that` +
    display(spec.expression) +
    explainNotation(spec.expression) +
    (spec.allow_none ? "\n\nIf there is no such integer, answer null." : ""),
  submission: ({ allow_none }): { answer: Shape<Least> } => ({
    answer: allow_none ? shape.orNull(shape.natural()) : shape.natural(),
  }),
  obligation: (spec) => ({
    ...intervalSource(spec, "condition"),
    task: spec.allow_none
      ? [LEAST]
      : [LEAST, { require: "least < stop", otherwise: "no x in range satisfies the condition" }],
    answer: spec.allow_none
      ? [
          {
            require: "len(answer) == int(least < stop)",
            otherwise: "the answer is wrong about whether there is a solution",
          },
          { require: "all(x == least for x in answer)", otherwise: "it is not the least solution" },
        ]
      : [
          { require: "start <= answer < stop", otherwise: "the answer is out of range" },
          { require: "answer <= least", otherwise: "a smaller x satisfies the condition" },
          { require: "answer == least", otherwise: "the answer does not satisfy the condition" },
        ],
  }),
  solve(spec) {
    const [least] = firstSolutions(spec);
    if (spec.allow_none) return { answer: least === undefined ? [] : [least] };
    return least === undefined ? undefined : { answer: least };
  },
  controls(spec) {
    const [least = spec.start, next] = firstSolutions(spec);
    const claim = (x: number): { answer: number | number[] } => ({
      answer: spec.allow_none ? [x] : x,
    });
    return {
      not_least: next === undefined ? undefined : claim(next),
      one_more: claim(least + 1),
      one_less: claim(least - 1),
      out_of_range: claim(spec.stop),
      false_none: spec.allow_none ? { answer: [] } : undefined,
    };
  },
});

function firstSolutions(interval: Interval): number[] {
  return foldInterval<boolean, number[]>(interval, [], (found, holds, x) =>
    holds && found.length < 2 ? [...found, x] : found,
  );
}
