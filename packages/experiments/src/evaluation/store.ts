import { existsSync } from "node:fs";
import { join } from "node:path";
import { MathCheckError } from "@mathcheck/rl-core";
import { openJournal } from "@mathcheck/sampling";
import { type RolloutRecord, RUN_FILES } from "../records/record.ts";
import { Ledger } from "./ledger.ts";
import { manifestSettings, type RunPlan } from "./settings.ts";

/** A run's folder, open for writing. */
export interface RunStore {
  readonly ledger: Ledger;
  /** The rollouts that earlier sessions finished. */
  readonly finished: ReadonlySet<string>;
  append(record: RolloutRecord): void;
}

export async function withStore<T>(
  plan: RunPlan & { readonly resume?: boolean },
  use: (store: RunStore) => Promise<T>,
): Promise<T> {
  const { out, resume, protocol } = plan;
  const manifest = { path: join(out, RUN_FILES.manifest), settings: manifestSettings(plan) };
  const stray = [RUN_FILES.summary, RUN_FILES.calls].find((name) => existsSync(join(out, name)));
  if (stray && !existsSync(manifest.path)) {
    const problem = `${join(out, stray)} belongs to no run, and is never overwritten`;
    throw new MathCheckError("invalid_argument", `${problem}: choose another folder`);
  }
  const finished = new Set<string>();
  const failed = new Map<string, RolloutRecord["replaces"]>();
  const records = await openJournal<RolloutRecord>({
    path: join(out, RUN_FILES.records),
    resume,
    manifest,
    replay({ id, status, reason }) {
      const mayRetry = !protocol && (status === "provider_error" || status === "operational_error");
      if (mayRetry) failed.set(id, { status, reason });
      else finished.add(id);
    },
  });
  let ledger: Ledger | undefined;
  try {
    ledger = await Ledger.open(join(out, RUN_FILES.calls), (id) => finished.has(id));
    const append = (record: RolloutRecord): void =>
      records.append({ ...record, replaces: failed.get(record.id) });
    return await use({ ledger, finished, append });
  } finally {
    await Promise.all([ledger?.close(), records.close()]);
  }
}
