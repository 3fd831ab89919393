import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import lockfile from "proper-lockfile";

import type { SetUpOptions } from "./index.ts";

/** A lock that nobody has touched for this long belongs to a set-up that was killed. */
const STALE_MS = 10_000;
const RETRY_MS = 200;

/** Runs `work` while no other set-up runs in this home. Its signal aborts if the lock is lost. */
export async function withLock<Result>(
  home: string,
  { onProgress, signal }: SetUpOptions,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const lost = new AbortController();
  const settings = {
    lockfilePath: join(home, "setup.lock"),
    stale: STALE_MS,
    update: STALE_MS / 5,
    onCompromised: (error: Error) => lost.abort(error),
  };
  for (let attempt = 0; ; attempt++) {
    const release = await lockfile.lock(home, settings).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ELOCKED") throw error;
    });
    if (release) {
      try {
        return await work(AbortSignal.any(signal ? [signal, lost.signal] : [lost.signal]));
      } finally {
        if (!lost.signal.aborted) await release();
      }
    }
    if (attempt === 0) onProgress?.(`Waiting for another set-up of ${home}`);
    await sleep(RETRY_MS, undefined, { signal });
  }
}
