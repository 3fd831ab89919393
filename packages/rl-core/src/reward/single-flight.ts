import { LRUCache } from "lru-cache";
import type { Verdict } from "./verdict.ts";

/** Requests for one input share one check while it runs, and its verdict afterwards. */
export class SingleFlight {
  // Apart from the cache, so that no eviction can start a second check of a running input.
  private readonly running = new Map<string, Promise<Verdict>>();
  private readonly finished: LRUCache<string, Verdict> | undefined;

  constructor(cacheSize: number) {
    this.finished = cacheSize > 0 ? new LRUCache({ max: cacheSize }) : undefined;
  }

  find(key: string): Verdict | Promise<Verdict> | undefined {
    return this.running.get(key) ?? this.finished?.get(key);
  }

  /** `check` must not reject. */
  track(key: string, check: Promise<Verdict>): Promise<Verdict> {
    const flight = check.then((verdict) => {
      this.running.delete(key);
      if (verdict.status !== "operational_error") this.finished?.set(key, verdict);
      return verdict;
    });
    this.running.set(key, flight);
    return flight;
  }
}

/** Stops one caller's wait when its signal aborts. The shared work goes on. */
export function abortable<T>(shared: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    signal.addEventListener("abort", abort, { once: true });
    void shared.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
