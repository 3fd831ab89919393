import { type Attempt, type Journal, openJournal } from "@mathcheck/sampling";
import type { Ceilings } from "./cost.ts";

/** Why a session ended before its run was complete. */
export type Stop =
  `${keyof Ceilings}_ceiling` | "interrupted" | "provider_failing" | "checker_failing";

/** A line of `calls.jsonl`. A call is written down before it is made. */
export type LedgerEvent =
  | {
      readonly event: "start";
      readonly at: string;
      readonly ceilings: Ceilings;
      readonly base_url: string;
    }
  | { readonly event: "call"; readonly id: string; readonly reserved_usd: number }
  | {
      readonly event: "result";
      readonly id: string;
      readonly reserved_usd: number;
      readonly usd: number;
      readonly attempt: Attempt;
    }
  | { readonly event: "tick" }
  | { readonly event: "end"; readonly at: string; readonly stopped: Stop | null };

/** With the run's time so far, over all its sessions. */
type Entry = LedgerEvent & { readonly ms: number };

/** The calls of one rollout. `last` is undefined if the process died during the last. */
export interface History {
  readonly calls: number;
  readonly last: Attempt | undefined;
}

export const TICK_MS = 1000;

/** The durable account of a run's calls, spend and time, and of the replies not yet judged. */
export class Ledger {
  /** A call with no result yet counts in `usd` at the most that it can cost. */
  readonly totals = { calls: 0, retries: 0, usd: 0, prompt_tokens: 0, completion_tokens: 0 };
  /** The cost of the dearest call that cost more than was set aside for it. */
  dearestSurprise = 0;
  /** Those of the latest session. */
  ceilings: Ceilings = {};
  private readonly histories = new Map<string, History>();
  private journal!: Journal<Entry>;
  private earlierMs = 0;
  private openedAt = 0;

  private constructor(private readonly isFinished: (id: string) => boolean) {}

  /** The replies of rollouts that are finished are not kept in memory. */
  static async open(path: string, isFinished: (id: string) => boolean): Promise<Ledger> {
    const ledger = new Ledger(isFinished);
    ledger.journal = await openJournal<Entry>({
      path,
      resume: true,
      replay(entry) {
        ledger.apply(entry);
        // A session that was killed may have lived for up to one more tick.
        ledger.earlierMs = entry.ms + (entry.event === "end" ? 0 : TICK_MS);
      },
    });
    ledger.openedAt = performance.now();
    return ledger;
  }

  get elapsedMs(): number {
    return this.earlierMs + Math.round(performance.now() - this.openedAt);
  }

  history(id: string): History {
    return this.histories.get(id) ?? { calls: 0, last: undefined };
  }

  forget(id: string): void {
    this.histories.delete(id);
  }

  write(event: LedgerEvent): void {
    this.journal.append({ ...event, ms: this.elapsedMs });
    this.apply(event);
  }

  close(): Promise<void> {
    return this.journal.close();
  }

  private apply(entry: LedgerEvent): void {
    const { totals } = this;
    if (entry.event === "start") this.ceilings = entry.ceilings;
    if (entry.event === "call") {
      const calls = this.history(entry.id).calls + 1;
      this.histories.set(entry.id, { calls, last: undefined });
      totals.calls++;
      totals.retries += Number(calls > 1);
      totals.usd += entry.reserved_usd;
    }
    if (entry.event === "result") {
      const { id, attempt, usd, reserved_usd } = entry;
      if (!this.isFinished(id)) this.histories.set(id, { ...this.history(id), last: attempt });
      if (usd > reserved_usd) this.dearestSurprise = Math.max(this.dearestSurprise, usd);
      totals.usd += usd - reserved_usd;
      totals.prompt_tokens += (attempt.ok && attempt.usage?.prompt_tokens) || 0;
      totals.completion_tokens += (attempt.ok && attempt.usage?.completion_tokens) || 0;
    }
  }
}
