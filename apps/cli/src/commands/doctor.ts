import type { Command } from "@commander-js/extra-typings";
import { diagnose } from "@mathcheck/runner";
import { EXIT } from "../exit.ts";
import { examples } from "../options.ts";
import { formatTable, writeLines } from "../terminal/output.ts";

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("examine the set-up, and prove a known right and a known wrong answer")
    .option("--json", "write the findings as JSON")
    .addHelpText("after", examples("mathcheck doctor", "mathcheck doctor --json"))
    .action(async ({ json }) => {
      const findings = await diagnose();
      const rows = findings.flatMap(({ name, ok, detail, fix }) => [
        [ok ? "ok" : "FAILED", name, detail],
        ...(fix ? [["", "fix", fix]] : []),
      ]);
      await writeLines(json ? [JSON.stringify(findings)] : formatTable(rows));
      if (!findings.every(({ ok }) => ok)) process.exitCode = EXIT.failed;
    });
}
