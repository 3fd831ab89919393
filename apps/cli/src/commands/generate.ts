import { type Command, Option } from "@commander-js/extra-typings";
import { MathCheckError, SPLITS, type Task, writeJson } from "@mathcheck/rl-core";
import { openEnvironment } from "../environment.ts";
import { readTaskFile } from "../input.ts";
import { commaList, examples, flags, wholeNumber } from "../options.ts";
import { formatCount, writeLines } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

const TASKS_PER_WRITE = 1000;

export function addGenerate(program: Command): void {
  program
    .command("generate")
    .description("write seeded tasks as JSON Lines, with no answers in them")
    .option(
      "--families <names>",
      "separated by commas (default: all that are on by default)",
      commaList,
    )
    .option("--per-family <count>", "distinct tasks from each family", wholeNumber, 10)
    .option("--level <number>", "the difficulty, from 1", wholeNumber, 1)
    .option("--seed <seed>", "the same seed gives the same tasks", "0")
    .addOption(
      new Option("--split <name>", "no task is in both, whatever the seeds")
        .choices(SPLITS)
        .default("train" as const),
    )
    .option("--exclude <file>", "leave out the tasks of this task file")
    .addOption(flags.format())
    .addOption(flags.plugin())
    .addOption(flags.limit())
    .addHelpText(
      "after",
      examples(
        "mathcheck generate --families bounded_count,bounded_sum --per-family 100 --level 3 > train.jsonl",
        "mathcheck generate --split eval --format reasoning --seed 1 > eval.jsonl",
      ),
    )
    .action(async (options) => {
      const environment = await openEnvironment(options);
      const excluded = options.exclude ? await readTaskFile(environment, options.exclude) : [];
      const exclude = excluded.map((task) => task.specification_digest);
      const tasks = environment.generate({ ...options, exclude });
      const total = options.perFamily * (options.families ?? environment.defaultFamilies).length;
      const written = await writeTasks(tasks, total);
      console.error(`${formatCount(written)} tasks of the ${options.split} split`);
    });
}

async function writeTasks(tasks: Iterable<Task>, total: number): Promise<number> {
  const progress = await startProgress("tasks", total);
  const lines: string[] = [];
  let written = 0;
  try {
    for (const task of tasks) {
      lines.push(writeJson(task));
      if (++written % TASKS_PER_WRITE !== 0) continue;
      progress.advance(lines.length);
      await writeLines(lines.splice(0));
    }
    await writeLines(lines);
    return written;
  } catch (cause) {
    if (!(cause instanceof MathCheckError)) throw cause;
    // A shortage shows only in the drawing, and holding every task back would end the streaming.
    const sent = written - lines.length;
    const state =
      sent === 0
        ? "No task was written."
        : `The output is incomplete: it stops after ${formatCount(sent)} tasks.`;
    throw new MathCheckError(cause.code, `${cause.message}. ${state}`, { cause });
  } finally {
    progress.stop();
  }
}
