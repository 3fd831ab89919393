import { join } from "node:path";
import { execa } from "execa";
import { timed } from "./figures.ts";
import { privateMemory } from "./memory.ts";

export const MATHCHECK = join(import.meta.dirname, "../../../apps/cli/bin/mathcheck.js");

export interface Measurement {
  readonly milliseconds: number;
  /** Private memory in MB, with the workers'. */
  readonly peakMemory: number;
}

/** Runs `mathcheck` from start to exit. It writes to the file itself, so no pipe slows it. */
export async function measureCommand(
  inputs: readonly string[],
  output = "/dev/null",
): Promise<Measurement> {
  let peakMemory = 0;
  const [milliseconds] = await timed(() => {
    const child = execa("sh", ["-c", 'exec "$@" > "$0"', output, MATHCHECK, ...inputs]);
    const watch = setInterval(
      () => (peakMemory = Math.max(peakMemory, privateMemory(child.pid ?? 0))),
      100,
    );
    return child.finally(() => clearInterval(watch));
  });
  return { milliseconds, peakMemory };
}
