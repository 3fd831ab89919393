import {
  MathCheckError,
  type Obligation,
  type Outcome,
  type Program,
  type ProgramResult,
  type Value,
} from "@mathcheck/engine";

import { Fault } from "../backends/fault.ts";
import type { WorkerProcess } from "../backends/process.ts";
import type { LeanChecker, PoolStatus, WorkerState } from "../checker.ts";
import { assignBlame, givenUp } from "./blame.ts";
import { defaultDeadlineMs } from "./deadline.ts";
import type { Job } from "./job.ts";
import type { Lane } from "./lane.ts";
import { Programs } from "./programs.ts";
import { Queue, unusable } from "./queue.ts";
import type { Settings } from "./settings.ts";
import { Starter } from "./starter.ts";

/** Hands waiting checks to workers, and replaces the workers that fail. */
export class Pool implements LeanChecker {
  readonly backend: string;
  readonly #settings: Settings;
  readonly #queue: Queue;
  readonly #starter: Starter;
  readonly #programs: Programs;
  readonly #workers = new Map<WorkerProcess, WorkerState>();
  /** Workers never keep Node alive. This does, while a caller waits for something. */
  #keepAlive: NodeJS.Timeout | undefined;
  #scheduled = false;
  #closing: Promise<void> | undefined;
  #onClosed: (() => void) | undefined;
  /** Set by each batch, so that a pool that is never idle still gets to its programs. */
  #programsTurn = false;
  #batches = 0;
  #faults = 0;

  constructor(settings: Settings) {
    this.backend = settings.backend.name;
    this.#settings = settings;
    this.#queue = new Queue(settings.backend, settings.workersPerLane);
    this.#starter = new Starter(settings);
    this.#programs = new Programs(settings, this.#starter);
    this.#addWorker();
  }

  get fingerprint(): string {
    return this.#starter.fingerprint;
  }

  check(obligation: Obligation, answer: readonly Value[]): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (this.#closing) throw closed();
      try {
        this.#queue.add(obligation, { answer, resolve, reject });
      } catch (error) {
        throw unusable(error);
      }
      this.#schedule();
    });
  }

  run(program: Program): Promise<ProgramResult> {
    if (this.#closing) return Promise.reject(closed());
    this.#schedule();
    return this.#programs.add(program);
  }

  close(): Promise<void> {
    this.#closing ??= new Promise((resolve) => (this.#onClosed = resolve));
    this.#schedule();
    return this.#closing;
  }

  status(): PoolStatus {
    const running = [...this.#programs.workers].map((worker) => [worker, "busy"] as const);
    const workers = [...this.#workers, ...running].flatMap(([{ pid }, state]) =>
      pid ? [{ pid, state }] : [],
    );
    return {
      workers,
      maxWorkers: this.#settings.workers,
      batches: this.#batches,
      faults: this.#faults,
    };
  }

  /** Calls made in the same turn of the event loop go together. */
  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      this.#dispatch();
    });
  }

  #dispatch(): void {
    if (this.#programsTurn && this.#programs.running === 0) this.#startProgram();
    const idle = this.#inState("idle").filter((worker) => worker.usable);
    for (let worker, lane; (worker = idle[0]) && (lane = this.#queue.nextLane());) {
      const batch = this.#queue.takeBatch(lane, idle.length);
      if (batch.length === 0) continue;
      idle.shift();
      void this.#serve(worker, batch, lane);
    }
    this.#grow();
    while (this.#startProgram());

    const working =
      this.#queue.demand + this.#programs.demand + this.#programs.running > 0 ||
      this.#inState("busy").length > 0;
    if (this.#closing && !working) this.#shutDown();
    if (working || (this.#closing && this.#workers.size > 0)) {
      this.#keepAlive ??= setInterval(() => undefined, 2 ** 30);
    } else {
      clearInterval(this.#keepAlive);
      this.#keepAlive = undefined;
    }
  }

  /** A resident pool at most doubles at a time, since a short burst is over before a worker is up. */
  #grow(): void {
    const { backend } = this.#settings;
    let starting = this.#inState("starting").length;
    const pace = backend.resident ? Math.max(1, this.#workers.size - starting) : Infinity;
    while (starting++ < Math.min(this.#queue.demand, pace) && this.#hasRoom()) {
      if (!this.#addWorker()) return;
    }
  }

  #hasRoom(): boolean {
    return this.#workers.size + this.#programs.running < this.#settings.workers;
  }

  /** A program takes a free place, or else that of an idle worker. */
  #startProgram(): boolean {
    if (this.#programs.demand <= 0) return false;
    const leaving = this.#hasRoom() ? undefined : this.#inState("idle")[0];
    if (!leaving && !this.#hasRoom()) return false;
    if (leaving) this.#dismiss(leaving);
    this.#programsTurn = false;
    void this.#programs.runNext(leaving?.ended).then(() => this.#schedule());
    return true;
  }

  #addWorker(): boolean {
    let worker: WorkerProcess;
    try {
      worker = this.#starter.start();
    } catch (error) {
      // While any worker is left, it may yet serve them.
      if (this.#workers.size === 0) this.#queue.rejectAll(error as Error);
      return false;
    }
    this.#workers.set(worker, "starting");
    worker.ready.then(
      () => this.#release(worker),
      () => undefined, // The starter takes note, and the worker ends.
    );
    void worker.ended.then(() => {
      this.#workers.delete(worker);
      this.#schedule();
    });
    return true;
  }

  async #serve(worker: WorkerProcess, batch: readonly Job[], lane: Lane): Promise<void> {
    const { backend, timeoutMs } = this.#settings;
    this.#workers.set(worker, "busy");
    lane.running++;
    try {
      const outcomes = await backend.decide(
        worker,
        batch,
        timeoutMs ? () => timeoutMs : defaultDeadlineMs,
      );
      this.#batches++;
      outcomes.forEach((ofJob, index) => {
        ofJob.forEach((outcome, candidate) => batch[index]?.items[candidate]?.resolve(outcome));
      });
      if (!backend.resident) worker.stop();
    } catch (error) {
      worker.kill();
      this.#recover(batch, error instanceof Fault ? error : new Fault("crashed", String(error)));
    }
    lane.running--;
    this.#programsTurn = true;
    this.#release(worker);
  }

  /** At once, so that the worker has its next batch while the callers take in the last. */
  #release(worker: WorkerProcess): void {
    if (this.#workers.has(worker)) this.#workers.set(worker, worker.usable ? "idle" : "stopping");
    this.#dispatch();
  }

  #recover(batch: readonly Job[], fault: Fault): void {
    this.#faults++;
    const retrial = assignBlame(batch, fault);
    this.#queue.retry(retrial);
    retrial.guilty?.items[0]?.reject(givenUp(fault));
  }

  #shutDown(): void {
    for (const [worker, state] of this.#workers) if (state !== "stopping") this.#dismiss(worker);
    if (this.#workers.size === 0) this.#onClosed?.();
  }

  #dismiss(worker: WorkerProcess): void {
    worker.stop();
    this.#workers.set(worker, "stopping");
  }

  #inState(wanted: WorkerState): WorkerProcess[] {
    return [...this.#workers].filter(([, state]) => state === wanted).map(([worker]) => worker);
  }
}

function closed(): MathCheckError {
  return new MathCheckError("checker_closed", "The checker has been closed.");
}
