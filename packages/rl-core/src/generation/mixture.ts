import { MathCheckError } from "@mathcheck/engine";
import { LRUCache } from "lru-cache";
import type { TaskSource } from "./source.ts";
import type { Task } from "./task.ts";

/** One family's part in a mixture. Its source may change from task to task, with its level. */
export interface Share {
  readonly name: string;
  readonly weight: number;
  source(): TaskSource;
}

const REMEMBERED_TASKS = 100_000;
const TRIES_FOR_A_FRESH_TASK = 20;

/**
 * An endless stream in which families take turns by weight, so that every stretch of it is
 * balanced, not only the whole. A recent task comes again only when fresh ones are scarce.
 */
export function mixTasks(shares: readonly Share[]): Generator<Task, never> {
  for (const { name, weight } of shares) {
    if (!(Number.isFinite(weight) && weight > 0)) {
      const problem = `the weight of ${name} must be a positive number, not ${weight}`;
      throw new MathCheckError("invalid_argument", problem);
    }
  }
  return mix(shares);
}

function* mix(shares: readonly Share[]): Generator<Task, never> {
  const total = shares.reduce((sum, { weight }) => sum + weight, 0);
  const accounts = shares.map((share) => ({ share, credit: 0 }));
  const recent = new LRUCache<string, true>({ max: REMEMBERED_TASKS });
  for (;;) {
    for (const account of accounts) account.credit += account.share.weight;
    const next = accounts.reduce((best, other) => (other.credit > best.credit ? other : best));
    next.credit -= total;
    const source = next.share.source();
    let parsed = source.draw();
    for (let tries = 1; tries < TRIES_FOR_A_FRESH_TASK && recent.has(parsed.digest); tries++) {
      parsed = source.draw();
    }
    recent.set(parsed.digest, true);
    yield source.task(parsed);
  }
}
