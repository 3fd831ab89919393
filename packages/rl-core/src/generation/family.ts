import type { z } from "zod";
import type { Submission } from "../response/submission.ts";
import type { Contract, NamedAnswers, SpecOf } from "../specification/contract.ts";
import type { Random } from "./random.ts";

/** A seeded source of one contract's tasks, at rising levels of difficulty. */
export interface Family<
  Fields extends z.ZodRawShape = z.ZodRawShape,
  Keys extends Submission = Submission,
  Level = unknown,
> {
  readonly name: string;
  readonly contract: Contract<Fields, Keys>;
  /** Left out of `generate` and `stream` unless it is named. */
  readonly optIn?: boolean;
  /** The parameters of each level, easiest first. Levels are numbered from 1. */
  readonly levels: readonly Level[];
  /** The fields of a task that has an admissible answer, or undefined to draw again. */
  draw(random: Random, level: Level): z.input<z.ZodObject<Fields>> | undefined;
  /** Guesses that can be read off the prompt, so that tests can show that they rarely win. */
  shortcuts?(spec: SpecOf<Fields>): NamedAnswers<Keys>;
}

/**
 * Declares a family of tasks. It only infers the types; `createEnvironment` puts it to use.
 *
 * @example
 * const cubes = defineFamily({
 *   name: "cubes",
 *   contract: cubeRoot,
 *   levels: [{ most: 20 }, { most: 2000 }],
 *   draw: (random, { most }) => ({ cube: random.integer(2, most) ** 3 }),
 * });
 */
export function defineFamily<Fields extends z.ZodRawShape, Keys extends Submission, Level>(
  family: Family<Fields, Keys, Level>,
): Family<Fields, Keys, Level> {
  return family;
}

/** A family as `mathcheck families --json` and the service list it. */
export interface FamilySummary {
  readonly name: string;
  readonly kind: string;
  readonly levels: number;
  readonly default: boolean;
}

export function summariseFamily({ name, contract, levels, optIn }: Family): FamilySummary {
  return { name, kind: contract.kind, levels: levels.length, default: !optIn };
}
