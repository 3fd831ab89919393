import type { Formula } from "./formula.ts";

/**
 * `define` binds its formula's value at the next level, and its label is the name.
 * `require` stops unless its formula is true, and its label says what is wrong in that case.
 */
export interface Step {
  readonly kind: "define" | "require";
  readonly label: string;
  readonly formula: Formula;
}

/** What Lean may spend before it gives up with the cause `exhausted`. */
export interface Budget {
  /** The most bits in any integer, numerator or denominator that an operator or loop yields. */
  readonly bits: number;
  /** Steps for all of `task`. A step is about one operator on small numbers. */
  readonly taskSteps: number;
  /** Steps for all of `answer`, afresh for each candidate. */
  readonly answerSteps: number;
}

/**
 * What an answer must satisfy. The `task` steps run first, once for any number of candidates.
 * Then a candidate's values are bound in the order of `answerNames`, and the `answer` steps run.
 */
export interface Obligation {
  readonly task: readonly Step[];
  readonly answerNames: readonly string[];
  readonly answer: readonly Step[];
  readonly budget: Budget;
  /** The steps that `task` is expected to take, for deadlines and scheduling. */
  readonly estimatedSteps: number;
  /** The same for `answer`, for each candidate, as far as they can be foreseen. By default, 0. */
  readonly estimatedAnswerSteps?: number;
}

/** What Lean proved of one candidate: that every step passed, or which one stopped it, and why. */
export type Outcome =
  | { readonly kind: "accepted" }
  | {
      readonly kind: "stopped";
      readonly part: "task" | "answer";
      /** An index into that part's steps. */
      readonly step: number;
      readonly cause: "false" | "undefined" | "exhausted";
    };
