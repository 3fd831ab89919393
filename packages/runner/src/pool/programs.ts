import { MathCheckError, type Program, type ProgramResult } from "@mathcheck/engine";

import { Fault } from "../backends/fault.ts";
import type { WorkerProcess } from "../backends/process.ts";
import { PROGRAM_MODE, runProgram } from "../backends/program.ts";
import { blameFor, GUILT, givenUp } from "./blame.ts";
import { Lane } from "./lane.ts";
import type { Settings } from "./settings.ts";
import type { Starter } from "./starter.ts";

/** The programs that wait for one of the pool's places, and those that hold one. */
export class Programs {
  /** The process that each running program has now. */
  readonly workers = new Set<WorkerProcess>();
  readonly #waiting = new Lane<() => Promise<void>>();
  readonly #starter: Starter;
  readonly #most: number;

  constructor({ workers, workersPerLane }: Settings, starter: Starter) {
    this.#starter = starter;
    // One place is left to the worker that compares their values, if there are two.
    this.#most = Math.max(1, Math.min(workersPerLane, workers - 1));
  }

  get running(): number {
    return this.#waiting.running;
  }

  /** How many more places could be used now. */
  get demand(): number {
    return Math.min(this.#waiting.length, this.#most - this.running);
  }

  add(program: Program): Promise<ProgramResult> {
    return new Promise((resolve, reject) => {
      this.#waiting.push(() => this.#runWithRetries(program).then(resolve, reject));
    });
  }

  /** Takes a place at once, and runs the next program when `vacated` resolves. */
  async runNext(vacated?: Promise<void>): Promise<void> {
    const run = this.#waiting.shift();
    this.#waiting.running++;
    await vacated;
    await run?.();
    this.#waiting.running--;
  }

  async #runWithRetries(program: Program): Promise<ProgramResult> {
    for (let blame = 0; ;) {
      const worker = this.#starter.start(PROGRAM_MODE);
      this.workers.add(worker);
      try {
        await worker.ready;
        return await runProgram(worker, program);
      } catch (error) {
        if (error instanceof MathCheckError) throw error;
        const fault = error instanceof Fault ? error : new Fault("crashed", String(error));
        if ((blame += blameFor(fault)) >= GUILT) throw givenUp(fault);
      } finally {
        worker.stop();
        await worker.ended;
        this.workers.delete(worker);
      }
    }
  }
}
