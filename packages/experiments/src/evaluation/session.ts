import { setMaxListeners } from "node:events";
import type { CallMeter } from "@mathcheck/sampling";
import { type Ceilings, costOf, exceeds, type Prices } from "./cost.ts";
import { type Ledger, type Stop, TICK_MS } from "./ledger.ts";

/** One process's turn at a run: it admits calls while they fit the ceilings, and keeps the time. */
export class Session {
  stopped: Stop | null = null;
  private readonly controller = new AbortController();
  private readonly ticker: NodeJS.Timeout;
  private deadline: NodeJS.Timeout | undefined;
  private underWay = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly ledger: Ledger,
    private readonly ceilings: Ceilings,
    private readonly prices: Prices | undefined,
    baseUrl: string,
  ) {
    setMaxListeners(0, this.signal);
    ledger.write({ event: "start", at: new Date().toISOString(), ceilings, base_url: baseUrl });
    this.ticker = setInterval(() => this.tick(), TICK_MS);
    this.watchDeadline();
  }

  /** Aborted when time is up, or when the session has stopped and its last call has ended. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** No call starts after this. Those under way are paid for, so they may finish. */
  stop(reason: Stop): void {
    this.stopped ??= reason;
    if (reason === "minutes_ceiling" || this.underWay === 0) this.controller.abort();
  }

  /** For a rollout whose call costs at most `worstUsd`. */
  meter(id: string, worstUsd: number): CallMeter {
    const { ledger, ceilings } = this;
    return async () => {
      while (!this.stopped) {
        const reserved_usd = Math.max(worstUsd, ledger.dearestSurprise);
        if (this.msLeft <= 0) this.stop("minutes_ceiling");
        else if (this.isOutOfCalls) this.stop("calls_ceiling");
        else if (!exceeds(ledger.totals.usd + reserved_usd, ceilings.usd)) {
          return this.admit(id, reserved_usd);
        } else if (this.underWay === 0) this.stop("usd_ceiling");
        // A call under way will probably cost less than was set aside for it.
        else await new Promise<void>((resolve) => this.waiting.push(resolve));
      }
      return undefined;
    };
  }

  end(isComplete: boolean): void {
    clearInterval(this.ticker);
    clearTimeout(this.deadline);
    if (isComplete) this.stopped = null;
    this.ledger.write({ event: "end", at: new Date().toISOString(), stopped: this.stopped });
  }

  private admit(id: string, reserved_usd: number): Awaited<ReturnType<CallMeter>> {
    this.ledger.write({ event: "call", id, reserved_usd });
    this.underWay++;
    return (attempt) => {
      this.underWay--;
      for (const wake of this.waiting.splice(0)) wake();
      const usd = costOf(attempt, reserved_usd, this.prices);
      this.ledger.write({ event: "result", id, reserved_usd, usd, attempt });
      // No rollout should sit out a backoff for a call that it will not get.
      if (this.stopped || this.isOutOfCalls) this.stop(this.stopped ?? "calls_ceiling");
    };
  }

  private get isOutOfCalls(): boolean {
    return exceeds(this.ledger.totals.calls + 1, this.ceilings.calls);
  }

  private get msLeft(): number {
    return (this.ceilings.minutes ?? Infinity) * 60_000 - this.ledger.elapsedMs;
  }

  private tick(): void {
    this.watchDeadline();
    try {
      this.ledger.write({ event: "tick" });
    } catch {
      // The journal keeps its fault, and the next call or the end of the session reports it.
    }
  }

  private watchDeadline(): void {
    if (this.msLeft > 2 * TICK_MS) return;
    this.deadline ??= setTimeout(() => this.stop("minutes_ceiling"), Math.max(0, this.msLeft));
  }
}
