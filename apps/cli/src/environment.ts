import { createEnvironment, type Environment, type Limits, loadPlugin } from "@mathcheck/rl-core";
import { type CheckerOptions, createChecker, type LeanChecker } from "@mathcheck/runner";

/** The values of the shared flags in `options.ts`. */
export interface EnvironmentFlags extends Pick<
  CheckerOptions,
  "backend" | "workers" | "timeoutMs"
> {
  readonly plugin?: readonly string[];
  readonly limit?: Partial<Limits>;
}

/** For commands that give no verdicts, and so start no Lean. */
export async function openEnvironment(
  { plugin = [], limit }: EnvironmentFlags,
  checker?: LeanChecker,
): Promise<Environment> {
  const plugins = await Promise.all(plugin.map(loadPlugin));
  return createEnvironment({ checker, plugins, limits: limit });
}

/** Runs `use` with Lean at hand, and stops the workers afterwards. */
export async function withLean<T>(
  options: EnvironmentFlags,
  use: (environment: Environment, checker: LeanChecker) => Promise<T>,
): Promise<T> {
  const { backend, workers, timeoutMs } = options;
  const checker = createChecker({ backend, workers, timeoutMs });
  try {
    return await use(await openEnvironment(options, checker), checker);
  } finally {
    await checker.close();
  }
}
