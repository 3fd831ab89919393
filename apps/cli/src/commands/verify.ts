import { Readable } from "node:stream";
import type { Command } from "@commander-js/extra-typings";
import {
  type Environment,
  type Line,
  MathCheckError,
  readJsonLines,
  readRolloutRow,
  type Task,
  verifyRow,
  writeVerdictRow,
} from "@mathcheck/rl-core";
import { withLean } from "../environment.ts";
import { EXIT } from "../exit.ts";
import { openInput, readTaskIndex } from "../input.ts";
import { examples, flags } from "../options.ts";
import { writeLines } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";
import { Tally } from "../terminal/tally.ts";

interface Judged {
  readonly rows: string[];
  readonly inputLength: number;
}

/** Pieces of input under way at once: enough to keep Lean busy, and a bound on memory. */
const PIECES_AT_ONCE = 16;

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("judge rollouts in JSON Lines: one verdict for each row, in order")
    .argument(
      "[file]",
      "rows {id?, specification, response, format?} or {id?, task_id, response}",
      "-",
    )
    .option("--tasks <file>", "the task file in which task_ids are looked up")
    .addOption(flags.backend())
    .addOption(flags.workers())
    .addOption(flags.timeout())
    .addOption(flags.plugin())
    .addOption(flags.limit())
    .addHelpText(
      "after",
      "\nExits with 1 if any row is unsupported_task or operational_error, and with 2 for bad usage.\n" +
        examples(
          "mathcheck verify rollouts.jsonl --tasks tasks.jsonl > verdicts.jsonl",
          "mathcheck controls tasks.jsonl | mathcheck verify --backend oneshot",
        ),
    )
    .action(async (file, options) => {
      if (file === "-" && options.tasks === "-") {
        throw new MathCheckError(
          "invalid_argument",
          "only one of the two files can be standard input",
        );
      }
      const { chunks, size } = await openInput(file);
      await withLean(options, async (environment) => {
        const tasks = await readTaskIndex(environment, options.tasks);
        const tally = new Tally();
        const progress = await startProgress("verdicts", size);
        const pieces = Readable.from(readJsonLines(chunks), { highWaterMark: 1 }).map(
          (lines: Line[]) => judge(lines, environment, tasks, tally),
          { concurrency: PIECES_AT_ONCE },
        );
        for await (const { rows, inputLength } of pieces as AsyncIterable<Judged>) {
          await writeLines(rows);
          progress.advance(rows.length, inputLength);
        }
        progress.stop();
        console.error(tally.summary());
        if (!tally.allJudged) process.exitCode = EXIT.failed;
      });
    });
}

async function judge(
  lines: readonly Line[],
  environment: Environment,
  tasks: ReadonlyMap<string, Task> | undefined,
  tally: Tally,
): Promise<Judged> {
  const inputLength = lines.reduce((sum, { length }) => sum + length + 1, 0);
  const rows = lines.map(({ json, problem, number }) => {
    const row = problem ? { labels: {}, problem } : readRolloutRow(json, tasks);
    const { labels } = row;
    return verifyRow(environment, row, `line ${number}`).then((verdict) => {
      tally.add(verdict);
      return writeVerdictRow(labels, verdict);
    });
  });
  return { rows: await Promise.all(rows), inputLength };
}
