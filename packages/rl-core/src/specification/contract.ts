import type { ObligationSource } from "@mathcheck/engine";
import type { z } from "zod";
import type { Limits } from "../limits.ts";
import type { Loose, Shape } from "../response/shape.ts";
import type { Submission } from "../response/submission.ts";

/** A specification as its contract sees it: checked, with every default filled in. */
export type SpecOf<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>>;

/** A well-formed answer. Integers are `bigint`s, and rationals that are not whole `Fraction`s. */
export type AnswerOf<Keys extends Submission> = {
  readonly [Key in keyof Keys]: Keys[Key] extends Shape<infer T> ? T : never;
};

/** Answers by name. An undefined one is left out: not every task has every near miss. */
export type NamedAnswers<Keys extends Submission> = Readonly<
  Record<string, Loose<AnswerOf<Keys>> | undefined>
>;

/** One kind of task: its form, its prompt, what Lean must check, and a solver to compare with. */
export interface Contract<
  Fields extends z.ZodRawShape = z.ZodRawShape,
  Keys extends Submission = Submission,
> {
  readonly kind: string;
  /** What a reward of 1 covers. By default, `encoded_specification_only`. */
  readonly scope?: string;
  /** The fields beside `kind`. Others are refused; one at its `.default()` is not digested. */
  readonly fields: Fields;
  /** What is wrong with a specification beyond its fields' types, if anything. */
  validate?(spec: SpecOf<Fields>, limits: Limits): string | undefined;
  /** The problem in words. The instructions for the response are added to it. */
  prompt(spec: SpecOf<Fields>): string;
  submission(spec: SpecOf<Fields>): Keys;
  /** The submission's keys are variables of the `answer` steps. */
  obligation(spec: SpecOf<Fields>, limits: Limits): ObligationSource;
  /** A right answer found without Lean, or undefined if there is none. It never gives a reward. */
  solve(spec: SpecOf<Fields>): Loose<AnswerOf<Keys>> | undefined;
  /** Needed where several answers are right. By default, only what `solve` gives is. */
  accepts?(spec: SpecOf<Fields>, answer: AnswerOf<Keys>): boolean;
  /** Near misses that test this contract's own shortcuts. */
  controls?(spec: SpecOf<Fields>, correct: AnswerOf<Keys>): NamedAnswers<Keys>;
}

/**
 * Declares a kind of task. It only infers the types; `createEnvironment` puts it to use.
 *
 * @example
 * const cubeRoot = defineContract({
 *   kind: "cube_root",
 *   fields: { cube: z.int() },
 *   prompt: ({ cube }) => `Find the integer whose cube is ${cube}.`,
 *   submission: () => ({ answer: shape.integer() }),
 *   obligation: ({ cube }) => ({
 *     data: { cube },
 *     answer: [{ require: "answer ** 3 == cube", otherwise: "its cube is another number" }],
 *   }),
 *   solve: ({ cube }) => ({ answer: Math.round(Math.cbrt(cube)) }),
 * });
 */
export function defineContract<Fields extends z.ZodRawShape, Keys extends Submission>(
  contract: Contract<Fields, Keys>,
): Contract<Fields, Keys> {
  return contract;
}
