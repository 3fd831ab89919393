import { add, type Exact } from "../../reference/numbers.ts";
import { defineContract } from "../../specification/contract.ts";
import {
  describeInterval,
  foldInterval,
  intervalFields,
  intervalProblem,
  intervalSource,
} from "./interval.ts";
import { display, explainNotation } from "./notation.ts";
import {
  answerType,
  describeAnswerType,
  valueControls,
  valueSteps,
  valueSubmission,
} from "./value.ts";

/** The exact sum of an expression over a range. */
export const sum = defineContract({
  kind: "sum",
  fields: { ...intervalFields, answer_type: answerType },
  validate: intervalProblem,
  prompt: (spec) =>
    `Find the sum, over all integers x with ${describeInterval(spec)}, of` +
    display(spec.expression) +
    explainNotation(spec.expression) +
    describeAnswerType(spec.answer_type),
  submission: ({ answer_type }) => valueSubmission(answer_type),
  obligation: (spec) => ({
    ...intervalSource(spec, "number"),
    ...valueSteps("sum(expression(x) for x in range(start, stop))", spec.answer_type),
  }),
  solve: (spec) => ({ answer: foldInterval<Exact, Exact>(spec, 0n, add) }),
  controls: (spec, correct) => ({
    ...valueControls(correct),
    last_term_omitted: {
      answer: foldInterval<Exact, Exact>({ ...spec, stop: spec.stop - 1 }, 0n, add),
    },
  }),
});
