import { MathCheckError, type Obligation } from "@mathcheck/engine";

import type { Backend } from "../backends/backend.ts";
import { isSuspect, type Retrial } from "./blame.ts";
import {
  answerSteps,
  createJob,
  expectedSteps,
  type Item,
  type Job,
  sizeOf,
  splitJob,
} from "./job.ts";
import { Lane } from "./lane.ts";

/** A job of more steps than this, some tens of milliseconds, is slow and travels alone. */
const SLOW_STEPS = 3e6;
/** A batch is full at about what one write to a pipe takes, or at this much work. */
const BATCH_BYTES = 160_000;
const BATCH_STEPS = 5e6;
/** Less work than this is not worth a second theorem on another worker. */
const SHARING_STEPS = 1e5;
/** How much data one job gathers: more when its task is costly to repeat. */
const QUICK_JOB_SIZE = 5000;
const SLOW_JOB_SIZE = 1e6;

/** The checks that wait for a worker, in a lane for quick jobs and one for slow or suspect ones. */
export class Queue {
  readonly #quick = new Lane();
  readonly #slow = new Lane();
  /** Jobs that further candidates may still join. */
  readonly #open = new Map<Obligation, Job>();
  readonly #backend: Backend;
  readonly #workersPerLane: number;
  #slowPassedOver = false;

  constructor(backend: Backend, workersPerLane: number) {
    this.#backend = backend;
    this.#workersPerLane = workersPerLane;
  }

  add(obligation: Obligation, item: Item): void {
    const size = sizeOf(item.answer);
    const open = this.#open.get(obligation);
    if (open && hasRoom(open, size)) {
      open.items.push(item);
      open.size += size;
      return;
    }
    const job = createJob(obligation, [item], size);
    this.#laneOf(job).push(job);
    if (this.#backend.resident) this.#open.set(obligation, job);
  }

  retry({ cleared, suspects }: Retrial): void {
    for (const job of cleared.toReversed()) this.#laneOf(job).unshift(job);
    for (const job of suspects) this.#laneOf(job).push(job);
  }

  /** How many more workers could be given something to do now. */
  get demand(): number {
    return this.#demandOf(this.#quick) + this.#demandOf(this.#slow);
  }

  /** The lane that a free worker should serve. Quick jobs go first, but cannot starve slow ones. */
  nextLane(): Lane | undefined {
    const quick = this.#demandOf(this.#quick) > 0;
    const slow = this.#demandOf(this.#slow) > 0;
    const slowFirst = slow && (!quick || this.#slowPassedOver);
    this.#slowPassedOver = slow && !slowFirst && this.#slow.running === 0;
    if (slowFirst) return this.#slow;
    return quick ? this.#quick : undefined;
  }

  /** One worker's share of a lane, encoded. It is empty if no job of it could be encoded. */
  takeBatch(lane: Lane, freeWorkers: number): Job[] {
    const most = lane === this.#quick && this.#backend.resident ? Infinity : 1;
    const share = lane.length / Math.min(freeWorkers, this.#demandOf(lane));
    const batch: Job[] = [];
    let bytes = 0;
    let steps = 0;
    while (batch.length < most && bytes < BATCH_BYTES && steps < BATCH_STEPS) {
      if (batch.length >= share && steps >= SHARING_STEPS) break;
      const job = lane.shift();
      if (!job) break;
      if (this.#open.get(job.obligation) === job) this.#open.delete(job.obligation);
      const text = this.#encode(job, lane);
      if (text === undefined) continue;
      batch.push(job);
      bytes += text.length;
      steps += expectedSteps(job);
    }
    return batch;
  }

  rejectAll(error: Error): void {
    this.#open.clear();
    for (const lane of [this.#quick, this.#slow]) {
      for (let job; (job = lane.shift());) for (const item of job.items) item.reject(error);
    }
  }

  #laneOf(job: Job): Lane {
    return isSuspect(job) || expectedSteps(job) > SLOW_STEPS ? this.#slow : this.#quick;
  }

  #demandOf(lane: Lane): number {
    return Math.min(lane.length, this.#workersPerLane - lane.running);
  }

  /** A candidate that cannot be encoded is rejected, and its fellows go back into the lane. */
  #encode(job: Job, lane: Lane): string | undefined {
    try {
      return (job.text ??= this.#backend.encode(job));
    } catch (cause) {
      if (job.items.length === 1) job.items[0]?.reject(unusable(cause));
      else for (const part of splitJob(job).reverse()) lane.unshift(part);
      return undefined;
    }
  }
}

/** Candidates gather to share a task's work, but never make a slow job of a quick task. */
function hasRoom({ obligation, items, size }: Job, added: number): boolean {
  if (obligation.estimatedSteps > SLOW_STEPS) return size + added <= SLOW_JOB_SIZE;
  return size + added <= QUICK_JOB_SIZE && answerSteps(obligation, items.length + 1) <= SLOW_STEPS;
}

export function unusable(cause: unknown): MathCheckError {
  if (cause instanceof MathCheckError) return cause;
  const message = `Expected an obligation and an answer that Lean can be given: ${String(cause)}`;
  return new MathCheckError("invalid_argument", message, { cause });
}
