import { Readable } from "node:stream";
import type { Command } from "@commander-js/extra-typings";
import {
  agrees,
  type Control,
  type Environment,
  judgesModel,
  MathCheckError,
  type Task,
  writeJson,
} from "@mathcheck/rl-core";
import { withLean } from "../environment.ts";
import { EXIT } from "../exit.ts";
import { readTaskFile } from "../input.ts";
import { examples, flags } from "../options.ts";
import { formatCount, writeLines } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

/** Why a task or a control failed, as the summary words it. */
const FAILURES = {
  disagreement: "disagreements",
  unanswerable: "tasks with no admissible answer",
  unsolved: "tasks that the reference solver could not take",
  unchecked: "operational errors",
} as const;

interface Result {
  readonly rows: string[];
  readonly failures: { readonly kind: keyof typeof FAILURES; readonly message: string }[];
}

const TASKS_AT_ONCE = 64;

export function addControls(program: Command): void {
  program
    .command("controls")
    .description(
      "put each task's right answer and near misses through the reference solver and Lean",
    )
    .argument("<tasks>", "a task file, or - for standard input")
    .addOption(flags.backend())
    .addOption(flags.workers())
    .addOption(flags.timeout())
    .addOption(flags.plugin())
    .addOption(flags.limit())
    .addHelpText(
      "after",
      "\nIts rows hold right answers: keep them from the model.\n" +
        "Exits with 1 on a disagreement, or a task with no admissible answer.\n" +
        examples(
          "mathcheck controls tasks.jsonl > controls.jsonl",
          "mathcheck generate | mathcheck controls -",
        ),
    )
    .action((file, options) =>
      withLean(options, async (environment) => {
        const tasks = await readTaskFile(environment, file);
        const progress = await startProgress("tasks", tasks.length);
        const failures: Result["failures"] = [];
        let controls = 0;
        const results = Readable.from(tasks).map((task: Task) => control(task, environment), {
          concurrency: TASKS_AT_ONCE,
        });
        for await (const result of results as AsyncIterable<Result>) {
          await writeLines(result.rows);
          controls += result.rows.length;
          failures.push(...result.failures);
          progress.advance(1);
        }
        progress.stop();
        for (const { message } of failures) console.error(message);
        const counts = Object.entries(FAILURES).map(
          ([kind, words]) =>
            `  ${words}: ${failures.filter((failure) => failure.kind === kind).length}`,
        );
        const heading = `${formatCount(controls)} controls of ${formatCount(tasks.length)} tasks`;
        console.error([heading, ...counts].join("\n"));
        if (failures.length > 0) process.exitCode = EXIT.failed;
      }),
    );
}

async function control(task: Task, environment: Environment): Promise<Result> {
  const { task_id, specification, format } = task;
  const result: Result = { rows: [], failures: [] };
  const fail = (kind: keyof typeof FAILURES, problem: string): Result => {
    result.failures.push({ kind, message: `${task_id}: ${problem}` });
    return result;
  };
  let controls: Control[];
  try {
    controls = environment.reference(specification).controls();
  } catch (error) {
    if (!(error instanceof MathCheckError)) throw error;
    return fail("unsolved", error.message);
  }
  if (controls.length === 0) return fail("unanswerable", "it has no admissible answer");
  const checked = await Promise.all(
    controls.map(async (one) => [one, await environment.verify({ ...task, ...one })] as const),
  );
  for (const [one, verdict] of checked) {
    const { control, response, reference_accepted } = one;
    const { status, diagnostics } = verdict;
    result.rows.push(
      writeJson({ task_id, control, specification, format, response, reference_accepted, status }),
    );
    if (agrees(one, verdict)) continue;
    const reference = `the reference solver ${reference_accepted ? "accepts" : "rejects"} it`;
    const kind = status === "operational_error" ? "unchecked" : "disagreement";
    const details = judgesModel(verdict) ? "" : ` (${diagnostics.join("; ")})`;
    fail(kind, `${control} is ${status}${details}, and ${reference}`);
  }
  return result;
}
