import { join } from "node:path";
import { replaceFile } from "@mathcheck/sampling";
import { analyzeRun, type RunFigures } from "../analysis/run.ts";
import { RECORD_VERSION, RUN_FILES } from "../records/record.ts";
import type { Ceilings } from "./cost.ts";
import type { Ledger, Stop } from "./ledger.ts";
import type { RunPlan } from "./settings.ts";

/** `summary.json`, the terminal record of a run's latest session. */
export interface Summary extends RunFigures {
  readonly schema_version: typeof RECORD_VERSION;
  readonly model: string;
  /** Whether every planned rollout has a record. */
  readonly complete: boolean;
  readonly stopped: Stop | null;
  readonly planned_rollouts: number;
  readonly calls: number;
  readonly retries: number;
  readonly prompt_tokens: number;
  readonly completion_tokens: number;
  /** Null without prices. */
  readonly usd: number | null;
  readonly minutes: number;
  readonly ceilings: Ceilings;
}

export async function writeSummary(
  { out, model, tasks, rollouts = 1, prices }: RunPlan,
  { totals, elapsedMs, ceilings }: Ledger,
  stopped: Stop | null,
): Promise<Summary> {
  const { figures } = await analyzeRun(out);
  const summary: Summary = {
    schema_version: RECORD_VERSION,
    model,
    complete: stopped === null,
    stopped,
    planned_rollouts: tasks.length * rollouts,
    ...totals,
    usd: prices ? Number(Math.abs(totals.usd).toFixed(9)) : null,
    minutes: elapsedMs / 60_000,
    ceilings,
    ...figures,
  };
  replaceFile(join(out, RUN_FILES.summary), `${JSON.stringify(summary, null, 2)}\n`);
  return summary;
}
