import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type Environment,
  expectCount,
  type GenerateOptions,
  MathCheckError,
  type Task,
} from "@mathcheck/rl-core";

export interface TasksetOptions extends Omit<GenerateOptions, "perFamily"> {
  /** Tasks in all, shared evenly among the families. By default, 100. */
  readonly count?: number;
  /** Tasks from each family, in place of `count`. */
  readonly perFamily?: number;
}

const DEFAULT_COUNT = 100;
const MS_PER_TURN = 5;

/**
 * Draws distinct tasks. The families take turns, so that any prefix is an even mix.
 *
 * @example
 * const tasks = await createTaskset(environment, { count: 1000, format: "reasoning" });
 * const rows = tasks.map(datasetRow);
 */
export async function createTaskset(
  environment: Environment,
  options: TasksetOptions = {},
): Promise<Task[]> {
  const { count, perFamily } = tasksetSize(environment, options);
  const rounds: Task[][] = [];
  let drawn = 0;
  let turnStarted = performance.now();
  for (const task of environment.generate({ ...options, perFamily })) {
    (rounds[drawn++ % perFamily] ??= []).push(task);
    if (performance.now() - turnStarted < MS_PER_TURN) continue;
    // Rewards that others are waiting for go on meanwhile.
    await nextTurn();
    turnStarted = performance.now();
  }
  return rounds.flat().slice(0, count);
}

export function tasksetSize(
  environment: Environment,
  { families, count, perFamily }: TasksetOptions,
): { count: number; perFamily: number } {
  const shares = new Set<unknown>(families ?? environment.defaultFamilies).size;
  if (perFamily === undefined) {
    const total = count ?? DEFAULT_COUNT;
    expectCount("count", total, 0);
    return { count: total, perFamily: Math.ceil(total / shares) };
  }
  if (count === undefined) return { count: perFamily * shares, perFamily };
  throw new MathCheckError("invalid_argument", "give a count or a number per family, not both");
}
