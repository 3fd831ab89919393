import type { Outcome } from "@mathcheck/engine";

import type { Job } from "../pool/job.ts";
import type { WorkerProcess } from "./process.ts";

/** How jobs are put to a worker. */
export interface Backend {
  /** Also the worker's argument. */
  readonly name: "resident" | "oneshot";
  /** Whether a worker takes many candidates at a time, and lives on after them. */
  readonly resident: boolean;
  encode(job: Job): string;
  /** The proved outcomes of each encoded job's candidates. Rejects with a `Fault`. */
  decide(
    worker: WorkerProcess,
    batch: readonly Job[],
    deadlineMs: (job: Job) => number,
  ): Promise<Outcome[][]>;
}

/** More than an outcome's token and its separator. */
export const BYTES_PER_OUTCOME = 20;
