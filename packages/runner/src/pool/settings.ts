import { MathCheckError } from "@mathcheck/engine";

import type { Backend } from "../backends/backend.ts";
import { oneshot } from "../backends/oneshot.ts";
import { resident } from "../backends/resident.ts";
import { resolveHome } from "../home.ts";
import { usableCores, usableMemoryMb } from "../machine.ts";
import { DEFAULT_MEMORY_MB, LEAST_MEMORY_MB } from "../sandbox/sandbox.ts";

export interface CheckerOptions {
  /** `resident` (the default) keeps workers warm; `oneshot` starts a process for each check. */
  readonly backend?: Backend["name"];
  /** Default: `MATHCHECK_HOME`, or else `mathcheck` in the user's data folder. */
  readonly home?: string;
  /** The most workers at once. Default: one for each core and a spare, as far as memory allows. */
  readonly workers?: number;
  /** The time for one pass over one job. Default: from the obligation's estimate and budget. */
  readonly timeoutMs?: number;
  /** The memory limit of each worker. Default: 2048, or `totalMemoryMb` if that is less. */
  readonly memoryMb?: number;
  /**
   * What the workers' limits may add up to, even if that means fewer than `workers`. Default: three
   * quarters of the machine's or container's memory, unless `workers` is given.
   */
  readonly totalMemoryMb?: number;
}

export interface Settings {
  readonly backend: Backend;
  readonly home: string;
  readonly workers: number;
  /** Below `workers` when there is a spare, which quick jobs get while slow ones fill the cores. */
  readonly workersPerLane: number;
  readonly timeoutMs: number | undefined;
  readonly memoryMb: number;
}

/** One host process cannot feed more than this with small checks. */
const MOST_DEFAULT_WORKERS = 32;

export function resolveSettings(
  options: CheckerOptions,
  machine = { cores: usableCores(), memoryMb: usableMemoryMb() },
): Settings {
  const name = options.backend ?? "resident";
  const backend = [resident, oneshot].find((known) => known.name === name);
  if (!backend) {
    throw new MathCheckError(
      "invalid_argument",
      `Expected the backend resident or oneshot, got ${name}.`,
    );
  }
  assertAtLeast("workers", options.workers, 1);
  assertAtLeast("timeoutMs", options.timeoutMs, 1);
  assertAtLeast("memoryMb", options.memoryMb, LEAST_MEMORY_MB);
  assertAtLeast("totalMemoryMb", options.totalMemoryMb, options.memoryMb ?? LEAST_MEMORY_MB);

  const totalMb =
    options.totalMemoryMb ?? Math.max(LEAST_MEMORY_MB, Math.floor(machine.memoryMb * 0.75));
  const memoryMb = options.memoryMb ?? Math.min(DEFAULT_MEMORY_MB, totalMb);
  const unbounded = options.workers !== undefined && options.totalMemoryMb === undefined;
  const affordable = unbounded ? Infinity : Math.max(1, Math.floor(totalMb / memoryMb));
  const workersPerLane = options.workers ?? Math.min(machine.cores, MOST_DEFAULT_WORKERS);
  const workers = Math.min(options.workers ?? workersPerLane + 1, affordable);
  const { timeoutMs } = options;
  return { backend, home: resolveHome(options.home), workers, workersPerLane, timeoutMs, memoryMb };
}

function assertAtLeast(name: string, value: number | undefined, least: number): void {
  if (value === undefined || (Number.isSafeInteger(value) && value >= least)) return;
  throw new MathCheckError(
    "invalid_argument",
    `Expected ${name} to be a whole number of at least ${least}, got ${value}.`,
  );
}
