import { MathCheckError } from "@mathcheck/engine";

import type { Fault } from "../backends/fault.ts";
import { type Job, splitJob } from "./job.ts";

/** What becomes of a batch's jobs after a fault. */
export interface Retrial {
  /** To run again before anything else. */
  readonly cleared: Job[];
  /** To run again, each in a batch of its own. */
  readonly suspects: Job[];
  readonly guilty?: Job;
}

/** An item is given up when it reaches this, and only through a fault that it had all alone. */
export const GUILT = 8;
const SUSPICION = 3;
/** The last words of Lean, C++ and GMP at the worker's own limit. The machine's lack is a kill. */
const OUT_OF_MEMORY = /out of memory|std::bad_alloc|GNU MP: Cannot (re)?allocate/;

/** A kill most likely came from outside. It still counts, as the kernel kills what eats memory. */
export function blameFor(fault: Fault): number {
  return fault.kind === "killed" ? 1 : GUILT / 2;
}

/** What the caller is told of the last fault. */
export function givenUp(fault: Fault): MathCheckError {
  const failure = OUT_OF_MEMORY.test(fault.message) ? "checker_out_of_memory" : "checker_failed";
  const code = fault.kind === "timeout" ? "checker_timeout" : failure;
  return new MathCheckError(code, `Lean's worker ${fault.message}.`);
}

export function isSuspect(job: Job): boolean {
  return job.blame >= SUSPICION;
}

export function assignBlame(batch: readonly Job[], fault: Fault): Retrial {
  const accused = new Set(possibleCauses(batch, fault));
  const retrial: Retrial = { cleared: [], suspects: [] };
  for (const job of batch) {
    if (accused.has(job)) job.blame += blameFor(fault);
    const alone = batch.length === 1 && job.items.length === 1;
    if (alone && job.blame >= GUILT) return { ...retrial, guilty: job };
    // Blame that may be a neighbour's never makes up more than half of guilt.
    if (!alone) job.blame = Math.min(job.blame, GUILT / 2);

    if (!isSuspect(job)) retrial.cleared.push(job);
    else if (accused.size === 1) retrial.suspects.push(...splitJob(job));
    else retrial.suspects.push(job);
  }
  return retrial;
}

function possibleCauses(batch: readonly Job[], { kind, progress }: Fault): readonly Job[] {
  // The proving pass is one computation over the whole batch.
  if (progress >= batch.length) return batch;
  // A worker that hangs has time to flush its last dots, and one that dies may not.
  return batch.slice(progress, kind === "timeout" ? progress + 1 : undefined);
}
