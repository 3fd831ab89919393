import type { Command } from "@commander-js/extra-typings";
import { agrees, type Environment, MathCheckError, type Task } from "@mathcheck/rl-core";
import { withLean } from "../environment.ts";
import { EXIT } from "../exit.ts";
import { examples } from "../options.ts";
import { writeLines } from "../terminal/output.ts";
import { Tally } from "../terminal/tally.ts";

/** For each family shown, the controls to show and what to call them. */
const SHOWN: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  bounded_minimum: {
    correct: "Right",
    one_less: "Wrong",
    not_least: "A solution, but not the least",
    malformed: "Malformed",
  },
  bounded_pair_count: { correct: "Right", incomplete: "Incomplete" },
};
const TIMED_FAMILIES = ["bounded_count", "bounded_sum", "bounded_minimum"];
const TIMED_TASKS_PER_FAMILY = 1500;
const SHORT_RESPONSE = 120;

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("generate tasks, judge right and wrong responses in Lean, and measure the rate")
    .addHelpText("after", examples("mathcheck demo"))
    .action(() =>
      withLean({}, async (environment) => {
        for (const [family, titles] of Object.entries(SHOWN)) {
          await showTask(environment, taskToShow(environment, family, titles), titles);
        }
        await measureRate(environment);
      }),
    );
}

/** The first task that has all of these near misses, and a short answer. */
function taskToShow(environment: Environment, family: string, titles: object): Task {
  for (const task of environment.generate({ families: [family], perFamily: 500, level: 2 })) {
    const controls = environment.reference(task.specification).controls();
    const shown = controls.filter(
      ({ control, response }) => control in titles && response.length < SHORT_RESPONSE,
    );
    if (shown.length === Object.keys(titles).length) return task;
  }
  throw new MathCheckError("not_enough_tasks", `${family} has no task with every near miss`);
}

async function showTask(
  environment: Environment,
  task: Task,
  titles: Readonly<Record<string, string>>,
): Promise<void> {
  const lines = [task.task_id, "", ...task.prompt.split("\n").map((line) => `  | ${line}`), ""];
  const controls = environment.reference(task.specification).controls();
  for (const control of controls.filter(({ control }) => control in titles)) {
    const verdict = await environment.verify({ ...task, response: control.response });
    const { status, reward, diagnostics } = verdict;
    if (status === "operational_error")
      throw new MathCheckError("checker_failed", diagnostics.join("; "));
    if (!agrees(control, verdict)) process.exitCode = EXIT.failed;
    lines.push(
      `  ${titles[control.control]}: ${control.response.replaceAll("\n", " ")}`,
      `    reward ${reward}, ${[status, ...diagnostics].join(": ")}`,
    );
  }
  await writeLines([...lines, ""]);
}

async function measureRate(environment: Environment): Promise<void> {
  const options = {
    families: TIMED_FAMILIES,
    perFamily: TIMED_TASKS_PER_FAMILY,
    level: 2,
    seed: 1,
  };
  const rollouts = [...environment.generate(options)].flatMap(({ specification }) =>
    environment
      .reference(specification)
      .controls()
      .filter(({ control }) => control !== "malformed")
      .map(({ response }) => ({ specification, response })),
  );
  const tally = new Tally();
  await Promise.all(rollouts.map(async (rollout) => tally.add(await environment.verify(rollout))));
  await writeLines(["Right answers and near misses to fresh tasks:", tally.summary()]);
  if (!tally.allJudged) process.exitCode = EXIT.failed;
}
