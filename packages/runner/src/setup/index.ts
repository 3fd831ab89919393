import { type Installation, resolveHome } from "../home.ts";

export interface SetUpOptions {
  /** Default: `MATHCHECK_HOME`, or else `mathcheck` in the user's data folder. */
  readonly home?: string;
  /** A folder that holds `bin/lean` of the pinned version, to use instead of installing one. */
  readonly toolchain?: string;
  readonly onProgress?: (message: string) => void;
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * Installs the pinned Lean and bubblewrap, and builds the library and worker. It does only what is
 * missing, and is safe to interrupt and to run twice at once.
 *
 * @example
 * await setUp({ onProgress: console.error });
 */
export async function setUp(options: SetUpOptions = {}): Promise<Installation> {
  // Programs that only check answers should not pay for loading all this.
  const { prepareHome } = await import("./prepare.ts");
  return prepareHome(resolveHome(options.home), options);
}
