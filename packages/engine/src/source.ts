import type { Value } from "./core/value.ts";

/** Names a value, or states a condition together with what is wrong when it does not hold. */
export type StepSource =
  | { readonly let: string; readonly be: string }
  | { readonly require: string; readonly otherwise: string };

/** An expression taken from a specification. It sees its own variables and nothing else. */
export interface SpecifiedExpression {
  readonly text: string;
  readonly variables: readonly string[];
  readonly type: "number" | "condition";
}

/**
 * An obligation as a contract writes it: in the language of specifications, with Python's
 * `reduce(lambda state, item: next, iterable, initial)` and `denominator(q)` added.
 */
export interface ObligationSource {
  /** The task's numbers and lists, by name. */
  readonly data?: Readonly<Record<string, Value>>;
  /** The specification's expressions. Each is called like a function of its variables. */
  readonly expressions?: Readonly<Record<string, SpecifiedExpression>>;
  /** Helpers such as `{ "cross(a, b)": "a[0]*b[1] - a[1]*b[0]" }`. They see earlier steps. */
  readonly functions?: Readonly<Record<string, string>>;
  /** Work that no answer affects. A failure here means that the task is at fault. */
  readonly task?: readonly StepSource[];
  /** What makes an answer right. These steps also see the answer's variables. */
  readonly answer: readonly StepSource[];
}

/** One part of an answer: numbers inside lists of these lengths, NaN where any length may come. */
export interface AnswerVariable {
  readonly name: string;
  readonly lengths: readonly number[];
}
