import { expect, test } from "vitest";
import { createRubric, createTaskset, datasetRow } from "../src/index.ts";
import { column, constant, controlledEnvironment, respond } from "./support.ts";

const traceOf = (answer, response) => ({ answer, response, metadata: {} });

test("a taskset has the count asked for, with its families in turn", async () => {
  const { environment } = controlledEnvironment();
  const options = { families: ["bounded_sum", "cubes"], count: 3 };
  const tasks = await createTaskset(environment, options);
  expect(tasks.map(({ family }) => family)).toEqual(["bounded_sum", "cubes", "bounded_sum"]);
  await expect(createTaskset(environment, { ...options, perFamily: 1 })).rejects.toThrow("both");
});

test("a dataset row carries the specification beside the prompt, and the task's own labels", () => {
  const made = controlledEnvironment().environment.task(constant(6), { format: "reasoning" });
  const row = datasetRow({ ...made, prompt: "Half a dozen?", contains_expected_answer: true });
  expect(JSON.parse(row.answer)).toEqual({
    specification: made.specification,
    format: "reasoning",
  });
  expect(row).toMatchObject({ prompt: "Half a dozen?", contains_expected_answer: true });
  expect(datasetRow(made).contains_expected_answer).toBe(false);
});

test.each([
  ["strict", "", [1, 0]],
  ["strict", "<think>hm</think>", [0, 0]],
  ["reasoning", "<think>hm</think>", [1, 0]],
])("a plugin's %s task after %j earns %j", async (format, thought, rewards) => {
  const { environment } = controlledEnvironment();
  const { answer } = datasetRow(environment.task({ kind: "cube_root", cube: 27 }, { format }));
  const rubric = createRubric(environment);
  const scores = [3, 4].map((guess) => rubric.score(traceOf(answer, thought + respond(guess))));
  expect((await Promise.all(scores)).map(({ reward }) => reward)).toEqual(rewards);
});

test("all scorers share one check, even with no cache, and only the reward has weight", async () => {
  const { environment, control } = controlledEnvironment({ cacheSize: 0 });
  const rubric = createRubric(environment);
  const trace = traceOf(column(constant(6)), respond(7));
  for (const scorer of rubric.scorers) await scorer.score(trace);
  expect(await rubric.score(trace)).toMatchObject({ reward: 0, metrics: { stage_rank: 1 } });
  expect(rubric.scorers.map(({ weight }) => weight)).toEqual([1, 0, 0]);
  expect(trace.metadata.mathcheck.status).toBe("mathematical_rejection");
  expect(control.checks).toBe(1);
});

test("an operational error is retried once, and then thrown", async () => {
  const { environment, control } = controlledEnvironment();
  const score = (value) =>
    createRubric(environment).score(traceOf(column(constant(value)), respond(value)));
  control.failures = 1;
  expect((await score(1)).reward).toBe(1);
  control.failures = 2;
  await expect(score(2)).rejects.toMatchObject({ code: "checker_failed" });
  expect(control.checks).toBe(4);
});

test.each([column(constant("1 +")), "42", "{"])(
  "the unsupported task %s is thrown",
  async (bad) => {
    const score = createRubric(controlledEnvironment().environment).score(traceOf(bad, respond(1)));
    await expect(score).rejects.toThrow("unsupported_task");
  },
);
