import { rmSync } from "node:fs";
import { join } from "node:path";
import { createChatClient } from "@mathcheck/sampling";
import pMap from "p-map";
import { RUN_FILES } from "../records/record.ts";
import type { Spent } from "./cost.ts";
import type { Stop } from "./ledger.ts";
import { expectChecker, type Job, judgeRollout, planJobs, resultOf } from "./rollout.ts";
import { DEFAULT_CONCURRENCY, sampleRollouts } from "./sampler.ts";
import { checkOptions, type EvaluateOptions, type RunPlan } from "./settings.ts";
import { withStore } from "./store.ts";
import { type Summary, writeSummary } from "./summary.ts";

/**
 * Samples an OpenAI-compatible endpoint, and judges each reply as it arrives.
 *
 * @example
 * const baseUrl = "http://127.0.0.1:8000/v1";
 * const summary = await evaluate({ environment, tasks, baseUrl, model: "base", out: "runs/base" });
 */
export async function evaluate(options: EvaluateOptions): Promise<Summary> {
  const { environment } = options;
  checkOptions(options);
  const chat = createChatClient(options);
  await expectChecker(environment);
  return withStore(options, async (store) => {
    // Should this session be killed, an earlier one's summary must not pass for the run's end.
    rmSync(join(options.out, RUN_FILES.summary), { force: true });
    const stopped = await sampleRollouts(options, chat, store, async (job, result) => {
      const record = await judgeRollout(environment, job, result);
      store.append(record);
      return record;
    });
    return writeSummary(options, store.ledger, stopped);
  });
}

/** Collects replies and judges none, so that there is no result to look at. */
export async function collectReplies(
  options: EvaluateOptions,
): Promise<Spent & { readonly stopped: Stop | null }> {
  checkOptions(options);
  const chat = createChatClient(options);
  return withStore(options, async (store) => {
    const stopped = await sampleRollouts(options, chat, store, () => Promise.resolve(undefined));
    const { totals, elapsedMs } = store.ledger;
    return { stopped, calls: totals.calls, usd: totals.usd, minutes: elapsedMs / 60_000 };
  });
}

/** Judges what `collectReplies` collected. It makes no call, and leaves `calls.jsonl` as it is. */
export async function judgeReplies(plan: RunPlan): Promise<Summary> {
  const { environment, tasks, rollouts = 1 } = plan;
  await expectChecker(environment);
  return withStore({ ...plan, resume: true }, async (store) => {
    const { ledger, finished } = store;
    const judge = async (job: Job): Promise<void> => {
      if (finished.has(job.id)) return;
      store.append(await judgeRollout(environment, job, resultOf(ledger.history(job.id))));
    };
    await pMap(planJobs(tasks, rollouts), judge, { concurrency: DEFAULT_CONCURRENCY });
    return writeSummary(plan, ledger, null);
  });
}
