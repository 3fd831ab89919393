import { statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "@commander-js/extra-typings";
import { examples } from "../options.ts";
import { writeLines } from "../terminal/output.ts";

export function addReport(program: Command): void {
  program
    .command("report")
    .description("print a run's figures, and write them as one self-contained HTML page")
    .argument(
      "<runs...>",
      "folders from eval, or files from verify; each later one is paired with the first",
    )
    .option(
      "-o, --out <file>",
      "the page (default: report.html, in the run's folder if there is just one)",
    )
    .option("--json", "print the figures as JSON")
    .addHelpText(
      "after",
      examples(
        "mathcheck report runs/base",
        "mathcheck report runs/base runs/tuned --out comparison.html",
        "mathcheck verify rollouts.jsonl --tasks tasks.jsonl | mathcheck report -",
      ),
    )
    .action(async (runs, options) => {
      const { buildReport, reportText, writePage } = await import("@mathcheck/experiments");
      const report = await buildReport(runs);
      const out = options.out ?? join(onlyFolder(runs) ?? ".", "report.html");
      await writePage(report, out);
      const figures = report.map(({ source, model, warnings, figures, comparison }) => ({
        source,
        model,
        warnings,
        ...figures,
        comparison,
      }));
      await writeLines([
        options.json ? JSON.stringify({ runs: figures }, null, 2) : reportText(report),
      ]);
      console.error(`Wrote ${out}`);
    });
}

function onlyFolder([run, ...others]: readonly string[]): string | undefined {
  return run && run !== "-" && others.length === 0 && statSync(run).isDirectory() ? run : undefined;
}
