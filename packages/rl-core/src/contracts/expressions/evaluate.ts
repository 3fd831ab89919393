import { z } from "zod";
import { referenceFunction } from "../../reference/evaluate.ts";
import type { Exact } from "../../reference/numbers.ts";
import { defineContract } from "../../specification/contract.ts";
import { display, explainNotation } from "./notation.ts";
import {
  answerType,
  describeAnswerType,
  valueControls,
  valueSteps,
  valueSubmission,
} from "./value.ts";

// Filled in, but not as a default: the original system's digests count these two zeros.
const unusedBound = z.literal(0).prefault(0);

/** The exact value of a closed expression. */
export const evaluate = defineContract({
  kind: "evaluate",
  fields: {
    expression: z.string(),
    start: unusedBound,
    stop: unusedBound,
    answer_type: answerType,
  },
  prompt: ({ expression, answer_type }) =>
    `Evaluate${display(expression)}${explainNotation(expression)}${describeAnswerType(answer_type)}`,
  submission: ({ answer_type }) => valueSubmission(answer_type),
  obligation: ({ expression, answer_type }) => ({
    expressions: { expression: { text: expression, variables: [], type: "number" } },
    ...valueSteps("expression()", answer_type),
  }),
  solve: ({ expression }) => ({ answer: referenceFunction<Exact>(expression, [])() }),
  controls: (_, correct) => valueControls(correct),
});
