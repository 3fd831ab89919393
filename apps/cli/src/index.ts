import { CommanderError } from "@commander-js/extra-typings";
import { ERROR_CODES, MathCheckError } from "@mathcheck/engine";
import { EXIT } from "./exit.ts";
import { createProgram } from "./program.ts";

/**
 * Runs the `mathcheck` command and sets the process's exit code.
 *
 * @example
 * await main(["node", "mathcheck", "families", "--json"]);
 */
export async function main(argv: readonly string[]): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault.
    if (error.code === "EPIPE") process.exit();
    console.error(`mathcheck: cannot write the output: ${error.message}`);
    process.exit(EXIT.failed);
  });
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    process.exitCode = exitCodeFor(error);
  }
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badUsage;
  if (!(error instanceof MathCheckError)) throw error;
  console.error(`mathcheck: ${error.message}`);
  return ERROR_CODES[error.code] === "caller" ? EXIT.badUsage : EXIT.failed;
}
