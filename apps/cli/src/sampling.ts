import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { Progress } from "@mathcheck/experiments";
import { formatCount } from "./terminal/output.ts";

/** Flags of the commands that sample a model. */
export const endpointFlags = {
  baseUrl: () =>
    new Option(
      "--base-url <url>",
      "an OpenAI-compatible endpoint, ending in /v1",
    ).makeOptionMandatory(),
  keyVariable: () =>
    new Option("--api-key-env <name>", "the variable that holds the key (default: OPENAI_API_KEY)"),
  requestTimeout: () =>
    new Option("--request-timeout <seconds>", "the time for one call")
      .argParser(amount)
      .default(600),
};

export function connectionOf(flags: {
  readonly baseUrl: string;
  readonly apiKeyEnv?: string;
  readonly requestTimeout: number;
}): { baseUrl: string; keyVariable: string | undefined; timeoutMs: number } {
  const timeoutMs = Math.ceil(flags.requestTimeout * 1000);
  return { baseUrl: flags.baseUrl, keyVariable: flags.apiKeyEnv, timeoutMs };
}

export function amount(text: string): number {
  if (/^(\d{1,15}\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a number, such as 0.5.");
}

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
