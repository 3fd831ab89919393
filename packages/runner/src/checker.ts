import type { Checker } from "@mathcheck/engine";

import { Pool } from "./pool/pool.ts";
import { type CheckerOptions, resolveSettings } from "./pool/settings.ts";

export interface LeanChecker extends Checker {
  /** The pool as it is now, for health checks and metrics. */
  status(): PoolStatus;
}

export type WorkerState = "starting" | "idle" | "busy" | "stopping";

export interface PoolStatus {
  /** Each `pid` is a bubblewrap, which leads a process group of itself and the worker. */
  readonly workers: readonly { readonly pid: number; readonly state: WorkerState }[];
  readonly maxWorkers: number;
  /** Batches proved so far, one theorem each. */
  readonly batches: number;
  /** Batches so far whose worker was killed, crashed, timed out or wrote rubbish. */
  readonly faults: number;
}

/**
 * Makes a checker that decides obligations in sandboxed Lean, and starts its first worker. It throws
 * only for a bad option: while the set-up or the sandbox is missing, each check rejects instead.
 *
 * @example
 * const checker = createChecker();
 * const outcome = await checker.check(obligation, [33]);
 * await checker.close();
 */
export function createChecker(options: CheckerOptions = {}): LeanChecker {
  return new Pool(resolveSettings(options));
}
