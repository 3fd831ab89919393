import { existsSync } from "node:fs";
import { join } from "node:path";
import { MathCheckError, z } from "@mathcheck/rl-core";
import { readManifest } from "@mathcheck/sampling";
import { compareRuns, type Comparison } from "../analysis/compare.ts";
import { analyzeRun, type RunAnalysis } from "../analysis/run.ts";
import { RUN_FILES } from "../records/record.ts";
import { count } from "./format.ts";

export interface ReportedRun extends Omit<RunAnalysis, "scores"> {
  /** A, B and so on. */
  readonly letter: string;
  readonly model: string | null;
  /** What a reader must know before trusting the figures. */
  readonly warnings: readonly string[];
  /** With the first run. Null for the first itself. */
  readonly comparison: Comparison | null;
}

export type Report = readonly ReportedRun[];

const LETTERS = "ABCDEFGH";

const runSettings = z.object({
  model: z.string(),
  rollouts: z.int(),
  tasks: z.object({ count: z.int() }),
});

/**
 * Analyses runs, and pairs each later one with the first.
 *
 * @example
 * await writePage(await buildReport(["runs/base", "runs/tuned"]), "report.html");
 */
export async function buildReport(sources: readonly string[]): Promise<Report> {
  if (sources.length > LETTERS.length || sources.filter((source) => source === "-").length > 1) {
    const problem = `a report takes up to ${LETTERS.length} runs, one of them from standard input`;
    throw new MathCheckError("invalid_argument", problem);
  }
  const report: ReportedRun[] = [];
  let first: RunAnalysis | undefined;
  for (const source of sources) {
    const run = await analyzeRun(source);
    const { figures, sample, tornLine } = run;
    if (figures.rollouts === 0) throw new MathCheckError("invalid_row", `${source} has no records`);
    const manifest = join(source, RUN_FILES.manifest);
    const settings = existsSync(manifest)
      ? runSettings.safeParse(readManifest(manifest).settings).data
      : undefined;
    const planned = settings ? settings.rollouts * settings.tasks.count : 0;
    const warnings = [
      figures.rollouts < planned &&
        `The run is incomplete: ${count(figures.rollouts)} of ${count(planned)} rollouts.`,
      tornLine !== undefined && `The last line, ${tornLine}, is not whole JSON and is left out.`,
    ];
    report.push({
      source,
      figures,
      sample,
      tornLine,
      letter: LETTERS.charAt(report.length),
      model: settings?.model ?? null,
      warnings: warnings.filter((warning) => warning !== false),
      comparison: first ? compareRuns(first, run) : null,
    });
    first ??= run;
  }
  return report;
}
