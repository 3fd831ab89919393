import type { Command } from "@commander-js/extra-typings";
import { summariseFamily } from "@mathcheck/rl-core";
import { openEnvironment } from "../environment.ts";
import { examples, flags } from "../options.ts";
import { formatTable, writeLines } from "../terminal/output.ts";

export function addFamilies(program: Command): void {
  program
    .command("families")
    .description("list the task families")
    .option("--json", "write the list as JSON")
    .addOption(flags.plugin())
    .addHelpText("after", examples("mathcheck families", "mathcheck families --json"))
    .action(async (options) => {
      const { families } = await openEnvironment(options);
      const rows = families.map(summariseFamily);
      const cells = rows.map((row) => [
        row.name,
        row.kind,
        `1 to ${row.levels}`,
        row.default ? "on" : "off",
      ]);
      await writeLines(
        options.json
          ? [JSON.stringify(rows)]
          : formatTable([["family", "kind", "levels", "default"], ...cells]),
      );
    });
}
