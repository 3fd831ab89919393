import type { Command } from "@commander-js/extra-typings";
import { LEAN_VERSION } from "@mathcheck/engine";
import { setUp } from "@mathcheck/runner";
import { examples } from "../options.ts";

export function addSetup(program: Command): void {
  program
    .command("setup")
    .description(
      `install Lean ${LEAN_VERSION} and the sandbox under MATHCHECK_HOME, and build the checker`,
    )
    .option("--toolchain <folder>", `adopt this Lean ${LEAN_VERSION} instead of installing one`)
    .addHelpText(
      "after",
      examples(
        "mathcheck setup",
        `mathcheck setup --toolchain ~/.elan/toolchains/leanprover--lean4---v${LEAN_VERSION}`,
      ),
    )
    .action(async ({ toolchain }) => {
      await setUp({ toolchain, onProgress: (message) => console.error(message) });
      console.error(`Lean ${LEAN_VERSION} is ready.`);
    });
}
