import {
  canonicalJson,
  type Environment,
  expectCount,
  indexTasks,
  MathCheckError,
  sha256,
  type Task,
} from "@mathcheck/rl-core";
import type { ChatOptions, Decoding } from "@mathcheck/sampling";
import type { RolloutRecord } from "../records/record.ts";
import { type Ceilings, type Prices, tokenLimit } from "./cost.ts";

/** What decides a run's results. A resume must repeat it. */
export interface RunPlan {
  readonly environment: Environment;
  readonly tasks: readonly Task[];
  /** The run's folder. */
  readonly out: string;
  readonly model: string;
  /** For each task. By default, 1. */
  readonly rollouts?: number;
  /** A `seed` goes up by one with each rollout of a task, or they would all be the same. */
  readonly decoding?: Decoding;
  readonly system?: string | null;
  readonly prices?: Prices;
  /**
   * The digest of the pilot's protocol. Under one, `retries` holds over all sessions, a failure is
   * final, and the endpoint may move.
   */
  readonly protocol?: string;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** Undefined at the start, and for a reply that is not to be judged yet. */
  readonly record?: RolloutRecord;
}

export interface EvaluateOptions extends RunPlan, ChatOptions {
  readonly resume?: boolean;
  /** The most calls at once. By default, 64. */
  readonly concurrency?: number;
  /** Over all sessions. On a resume, each one that is left out stays as it was. */
  readonly ceilings?: Ceilings;
  /** Ends the run once the calls under way have finished. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export function checkOptions(options: EvaluateOptions): void {
  const { tasks, rollouts = 1, concurrency = 1, timeoutMs = 1, decoding = {}, prices } = options;
  expectCount("the number of tasks", tasks.length);
  expectCount("rollouts", rollouts);
  expectCount("concurrency", concurrency);
  expectCount("the request timeout in milliseconds", timeoutMs);
  expectCount("the token limit", tokenLimit(decoding) ?? 1);
  indexTasks(tasks);
  if (options.ceilings?.usd !== undefined && (!prices || tokenLimit(decoding) === undefined)) {
    const problem = "a ceiling on spend needs both prices and a token limit, to bound each call";
    throw new MathCheckError("invalid_argument", problem);
  }
}

export function manifestSettings(plan: RunPlan & { readonly baseUrl?: string }): object {
  const { tasks, protocol } = plan;
  return {
    model: plan.model,
    ...(protocol ? { protocol } : { base_url: plan.baseUrl?.replace(/\/$/, "") }),
    tasks: { count: tasks.length, digest: digestOfTasks(tasks) },
    rollouts: plan.rollouts ?? 1,
    decoding: plan.decoding ?? {},
    system: plan.system ?? null,
    prices: plan.prices ?? null,
    limits: plan.environment.limits,
  };
}

/** Covers the order, the prompts and the specifications, but not how a file spells them. */
export function digestOfTasks(tasks: readonly Task[]): string {
  return sha256(tasks.map((task) => sha256(canonicalJson(task))).join(""));
}
