import { type ChatClient, type ChatResult, DEFAULT_RETRIES } from "@mathcheck/sampling";
import pMap from "p-map";
import type { RolloutRecord } from "../records/record.ts";
import { worstCost } from "./cost.ts";
import type { Stop } from "./ledger.ts";
import { type Job, messagesFor, planJobs, resultOf } from "./rollout.ts";
import { Session } from "./session.ts";
import type { EvaluateOptions } from "./settings.ts";
import type { RunStore } from "./store.ts";

export const DEFAULT_CONCURRENCY = 64;

/** So many failed rollouts in a row mean a wrong key, a dead endpoint or a broken checker. */
const FAILURES_IN_A_ROW = 100;

/**
 * Gets a result for every unfinished rollout and hands it to `use`, until something stops the
 * session. Gives what did, or null if every rollout has its result.
 */
export async function sampleRollouts(
  options: EvaluateOptions,
  chat: ChatClient,
  { ledger, finished }: RunStore,
  use: (job: Job, result: ChatResult) => Promise<RolloutRecord | undefined>,
): Promise<Stop | null> {
  const { tasks, rollouts = 1, decoding = {}, prices, signal, onProgress } = options;
  const { retries = DEFAULT_RETRIES, concurrency = DEFAULT_CONCURRENCY } = options;
  const ceilings = {
    calls: options.ceilings?.calls ?? ledger.ceilings.calls,
    usd: options.ceilings?.usd ?? ledger.ceilings.usd,
    minutes: options.ceilings?.minutes ?? ledger.ceilings.minutes,
  };
  const session = new Session(ledger, ceilings, prices, options.baseUrl);
  const interrupt = (): void => session.stop("interrupted");
  const total = tasks.length * rollouts;
  let done = finished.size;
  let failuresInARow = 0;
  let fault: Error | undefined;

  async function obtain({ id, task, rollout }: Job): Promise<ChatResult | undefined> {
    const history = ledger.history(id);
    const isRefused = history.last?.ok === false && !history.last.retryable;
    const retriesLeft = options.protocol ? retries - history.calls : retries;
    if (history.last?.ok || retriesLeft < 0 || (options.protocol && isRefused)) {
      return resultOf(history);
    }
    if (session.stopped) return undefined;
    const messages = messagesFor(task, options.system);
    const seed = decoding.seed === undefined ? undefined : decoding.seed + rollout;
    const result = await chat.complete(messages, {
      decoding: { ...decoding, seed },
      retries: retriesLeft,
      signal: session.signal,
      meter: session.meter(id, worstCost(messages, decoding, prices)),
    });
    return !result.ok && result.reason === "stopped" ? undefined : resultOf(ledger.history(id));
  }

  async function run(job: Job): Promise<void> {
    const earlierCalls = ledger.history(job.id).calls;
    const result = finished.has(job.id) ? undefined : await obtain(job);
    if (!result) return;
    const record = await use(job, result);
    ledger.forget(job.id);
    // An earlier session's failures must not stop this one too, or it could never get past them.
    const hasFailed = result.ok
      ? record?.status === "operational_error"
      : result.calls > earlierCalls;
    failuresInARow = hasFailed ? failuresInARow + 1 : 0;
    if (failuresInARow >= FAILURES_IN_A_ROW) {
      session.stop(result.ok ? "checker_failing" : "provider_failing");
    }
    done++;
    onProgress?.({ done, total, record });
  }

  signal?.addEventListener("abort", interrupt);
  if (signal?.aborted) interrupt();
  onProgress?.({ done, total });
  // After a fault, such as a full disk, nothing more is paid for.
  const giveUp = (error: Error): void => {
    fault ??= error;
    interrupt();
  };
  await pMap(planJobs(tasks, rollouts), (job) => run(job).catch(giveUp), { concurrency });
  signal?.removeEventListener("abort", interrupt);
  session.end(done === total);
  if (fault) throw fault;
  return session.stopped;
}
