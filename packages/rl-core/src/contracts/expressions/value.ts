import type { ObligationSource, StepSource } from "@mathcheck/engine";
import { z } from "zod";
import { MAX_DIGITS } from "../../limits.ts";
import { add, divide, type Exact, floor, subtract } from "../../reference/numbers.ts";
import { type Shape, shape } from "../../response/shape.ts";

export const answerType = z.enum(["natural", "integer", "rational"]).default("natural");
export type AnswerType = z.output<typeof answerType>;

const INTEGER: StepSource = {
  require: "value == floor(value)",
  otherwise: 'the value is not an integer; answer_type "rational" would admit it',
};
const NONNEGATIVE: StepSource = {
  require: "value >= 0",
  otherwise: 'the value is negative; answer_type "integer" would admit it',
};
const ADMISSIBLE: Readonly<Record<AnswerType, readonly StepSource[]>> = {
  natural: [INTEGER, NONNEGATIVE, submittable("value")],
  integer: [INTEGER, submittable("abs(value)")],
  rational: [submittable("max(abs(value), 1) * denominator(value)")],
};

/** A task step that requires a nonnegative integer to have few enough digits for a response. */
export function submittable(size: string): StepSource {
  // The first test spares nearly every task from computing the large power.
  return {
    require: `${size} < 1000000000 or ${size} < 10**${MAX_DIGITS}`,
    otherwise: `the answer has more than ${MAX_DIGITS} digits, too many to submit`,
  };
}

/** The steps of a task whose answer is the one number that `formula` computes. */
export function valueSteps(
  formula: string,
  type: AnswerType,
): Pick<ObligationSource, "task" | "answer"> {
  return {
    task: [{ let: "value", be: formula }, ...ADMISSIBLE[type]],
    answer: [{ require: "answer == value", otherwise: "the answer is not the value" }],
  };
}

export function valueSubmission(type: AnswerType): { answer: Shape<Exact> } {
  return { answer: shape[type]() };
}

/** What a prompt adds after its question for a specification's `answer_type`, if anything. */
export function describeAnswerType(type: unknown): string {
  if (type !== "rational") return "";
  return '\n\nGive the exact value: an integer, or a string "p/q" of two integers with q positive.';
}

export function valueControls({ answer }: { answer: Exact }): Record<string, { answer: Exact }> {
  return {
    one_more: { answer: add(answer, 1n) },
    one_less: { answer: subtract(answer, 1n) },
    negated: { answer: subtract(0n, answer) },
    rounded: { answer: floor(answer) },
    halved: { answer: divide(answer, 2n) },
  };
}
