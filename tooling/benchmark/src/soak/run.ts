import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "@mathcheck/rl-core";
import { privateMemory } from "../memory.ts";
import { faultsOf, memoryTrend } from "./audit.ts";
import { Descendants } from "./processes.ts";
import { startService } from "./service.ts";
import { type Row, traffic } from "./traffic.ts";

export interface SoakOptions {
  readonly verdicts: number;
  readonly seed: string;
  readonly maxSeconds: number;
}

export interface Observations {
  /** Verdicts by status, with those that exhausted a budget apart. */
  readonly outcomes: Map<string, number>;
  /** Empty if the soak passed. */
  readonly faults: string[];
  kills: number;
  workerFaults: number;
  /** For each quarter of the run, in MB: what the service holds after a collection. */
  liveMemory: number[];
  /** And the resident memory of the service and its workers that no file backs. */
  privateMemory: number[];
}

const CLIENTS = 4;
const ROWS_PER_REQUEST = 500;
/** A short run has these more often, so that it still has several. */
const ROWS_PER_KILL = 50_000;
const ROWS_PER_RUNAWAY = 250_000;
/** Open requests move the live memory, and the collector and restarts the private, by less. */
const SLACK = { live: 1.1, private: 1.25 };
/** V8 grows its heap for some 200,000 rows, so a shorter run is judged by live memory alone. */
const ROWS_FOR_PRIVATE_MEMORY = 1_000_000;
/** How long a killed process may take to go. */
const EXIT_GRACE_MS = 10_000;

/** Drives a service of its own under fire, and stops at the first request with a fault. */
export async function soak({ verdicts, seed, maxSeconds }: SoakOptions): Promise<Observations> {
  const seen: Observations = {
    outcomes: new Map(),
    faults: [],
    kills: 0,
    workerFaults: 0,
    liveMemory: [],
    privateMemory: [],
  };
  const deadline = AbortSignal.timeout(1000 * maxSeconds);
  const service = await startService(deadline);
  const root = service.pid;
  const descendants = new Descendants(root);
  const random = createRandom(`${seed}-kills`);
  const rows = traffic(seed, verdicts, Math.min(ROWS_PER_RUNAWAY, verdicts / 2));
  const rowsPerKill = Math.min(ROWS_PER_KILL, verdicts / 10);
  const memory: number[] = [];
  const live: number[] = [];
  let collections = 0;
  let answered = 0;

  async function client(): Promise<void> {
    for (let request; seen.faults.length === 0 && (request = take(rows)).length > 0;) {
      const replies = await service.verify(request);
      seen.faults.push(...faultsOf(request, replies));
      for (const { status, reason } of replies) {
        const outcome = reason === "budget_exhausted" ? `${status} (runaway)` : status;
        seen.outcomes.set(outcome, (seen.outcomes.get(outcome) ?? 0) + 1);
      }
      answered += replies.length;
      if (answered >= ((memory.length + 1) * verdicts) / 1000) {
        memory.push(privateMemory(root));
        descendants.look();
      }
      if (answered >= ((collections + 1) * verdicts) / 20) {
        collections++;
        live.push(await service.liveMemory());
      }
      if (answered >= (descendants.kills + 1) * rowsPerKill) {
        // One worker lives through the second half, so that a leak in a worker would show.
        descendants.killOne(random, { spareOldest: answered > verdicts / 2 });
      }
    }
  }

  try {
    await Promise.all(Array.from({ length: CLIENTS }, client));
    seen.workerFaults = await service.workerFaults();
  } catch (error) {
    const cause = deadline.aborted ? `${maxSeconds} s have passed` : String(error);
    seen.faults.push(`${verdicts - answered} rows have no verdict: ${cause}`);
  }
  const liveTrend = memoryTrend(live, SLACK.live);
  const privateTrend = memoryTrend(memory, SLACK.private);
  if (answered === verdicts) {
    if (liveTrend.grows) seen.faults.push("the service's live memory grows");
    if (privateTrend.grows && verdicts >= ROWS_FOR_PRIVATE_MEMORY) {
      seen.faults.push("the private memory grows");
    }
    if (descendants.kills === 0) seen.faults.push("no worker was killed");
  }

  descendants.look();
  const exit = await service.stop();
  if (exit !== 0) seen.faults.push(`expected the service to exit with 0, got ${exit}`);
  for (let waited = 0; descendants.alive().length > 0 && waited < EXIT_GRACE_MS; waited += 50) {
    await sleep(50);
  }
  for (const pid of descendants.alive()) seen.faults.push(`process ${pid} outlived the service`);
  descendants.killAll();
  return {
    ...seen,
    kills: descendants.kills,
    liveMemory: liveTrend.quarters,
    privateMemory: privateTrend.quarters,
  };
}

function take(rows: Iterator<Row>): Row[] {
  const taken: Row[] = [];
  for (let next; taken.length < ROWS_PER_REQUEST && !(next = rows.next()).done;) {
    taken.push(next.value);
  }
  return taken;
}
