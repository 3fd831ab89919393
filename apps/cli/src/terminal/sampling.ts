import type { Progress } from "@mathcheck/experiments";
import { formatCount } from "./output.ts";

/** Runs `sample` with progress on standard error. The first Ctrl-C ends it gently. */
export async function watchSampling<T>(
  sample: (hooks: { signal: AbortSignal; onProgress: (progress: Progress) => void }) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const release = (): void => void process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  const interrupt = (): void => {
    console.error("\nWaiting for the calls under way. Interrupt again to abandon them.");
    release();
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    return await sample({ signal: controller.signal, onProgress: progressPrinter() });
  } finally {
    release();
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}

const CLEAR_LINE = "\r\x1b[K";

/** A run can take hours, so a log gets its progress too, but less often. */
function progressPrinter(): (progress: Progress) => void {
  const { isTTY } = process.stderr;
  let printedAt = -Infinity;
  let faults = 0;
  return ({ done, total, record }) => {
    faults += Number(record?.reward === null);
    if (done < total && performance.now() - printedAt < (isTTY ? 100 : 5000)) return;
    printedAt = performance.now();
    const trouble = faults > 0 ? `, ${formatCount(faults)} not judged` : "";
    const line = `${formatCount(done)}/${formatCount(total)} rollouts${trouble}`;
    process.stderr.write(isTTY ? CLEAR_LINE + line : `${line}\n`);
  };
}
