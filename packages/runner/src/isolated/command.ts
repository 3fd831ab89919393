import { Command, CommanderError, InvalidArgumentError } from "commander";

import { findInstallation, resolveHome } from "../home.ts";
import { assertSupportedPlatform } from "../sandbox/platform.ts";
import { DEFAULT_MEMORY_MB, LEAST_MEMORY_MB } from "../sandbox/sandbox.ts";
import { type Limits, runLean } from "./run.ts";

const USAGE_STATUS = 2;
const NOT_RUN_STATUS = 125;

const MORE_HELP = `
Other arguments go to lean, as does everything after "--". Files among them are the only
ones of yours that it can read, and it can write none. "import MathCheck" works.

Exit status: lean's own; 124 past the limit on time or output; 125 if lean could not be run.

Examples:
  lean-isolated Verdict.lean
  echo '#eval 6 * 7' | lean-isolated --stdin
  lean-isolated --max-seconds 10 --max-memory-mb 1024 Verdict.lean
  lean-isolated --version`;

/** The `lean-isolated` command. Gives its exit status. */
export async function isolateLean(argv: readonly string[]): Promise<number> {
  const command = new Command("lean-isolated")
    .description(
      "Run MathCheck's pinned Lean with no network, no environment and nothing writable.",
    )
    .argument("[lean arguments...]")
    .option(
      "--home <folder>",
      "where Lean is set up (default: MATHCHECK_HOME, or your data folder)",
    )
    .option(
      "--max-memory-mb <n>",
      "limit on memory",
      between(LEAST_MEMORY_MB, 2 ** 30),
      DEFAULT_MEMORY_MB,
    )
    .option("--max-seconds <n>", "limit on time", between(1, 2e6), 300)
    .option("--max-output-bytes <n>", "limit on output", between(1, 2 ** 50), 16 * 2 ** 20)
    .allowUnknownOption()
    .addHelpText("after", MORE_HELP)
    .exitOverride();
  try {
    const separator = argv.includes("--") ? argv.indexOf("--") : argv.length;
    command.parse(argv.slice(0, separator), { from: "user" });
    const leanArguments = [...command.args, ...argv.slice(separator + 1)];
    if (leanArguments.length === 0) command.help({ error: true });
    const { home, ...limits } = command.opts<Limits & { home?: string }>();
    assertSupportedPlatform();
    return await runLean(findInstallation(resolveHome(home)), leanArguments, limits);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE_STATUS;
    console.error(`lean-isolated: ${(error as Error).message}`);
    return NOT_RUN_STATUS;
  }
}

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}
