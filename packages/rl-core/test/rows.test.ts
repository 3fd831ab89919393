import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createEnvironment,
  indexTasks,
  readJsonLines,
  readRolloutRow,
  readTasks,
  writeJson,
} from "../src/index.ts";

const environment = createEnvironment();
const [task] = environment.generate({
  families: ["bounded_sum"],
  perFamily: 1,
  format: "reasoning",
});

async function linesOf(chunks) {
  const all = [];
  for await (const lines of readJsonLines(chunks)) all.push(...lines);
  return all.map(({ number, json, problem }) => [number, json ?? problem]);
}

test("lines read the same wherever the bytes are cut", async () => {
  const bytes = Buffer.from('\uFEFF{"a": "é😀"}\r\n\r\n  \n{bad\n[1]');
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(bytes.length)), async (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b), bytes.length];
      expect(await linesOf(edges.slice(1).map((end, i) => bytes.subarray(edges[i], end)))).toEqual([
        [1, { a: "é😀" }],
        [4, expect.stringContaining("not JSON")],
        [5, [1]],
      ]);
    }),
  );
});

test("an overlong line is refused, and the next is read", async () => {
  expect(await linesOf([...Array(70).fill("x".repeat(2 ** 20)), "\n1\n"])).toEqual([
    [1, expect.stringContaining("longer than")],
    [2, 1],
  ]);
});

test("a stored task opens whole, and a bare specification is filled in", async () => {
  const rows = [task, { specification: writeJson(task.specification) }].map(
    (row) => `${writeJson(row)}\n`,
  );
  expect(await readTasks(environment, rows, "tasks.jsonl")).toEqual([
    task,
    environment.task(task.specification),
  ]);
});

test.each([
  [
    { ...task, specification: { ...task.specification, start: 0, stop: 0 } },
    "does not match its digest",
  ],
  [{ ...task, schema_version: 2 }, "this release reads version 1"],
  [{ ...task, schema_version: "1" }, 'reads version 1, not "1"'],
  [{ ...task, format: "loose" }, "format: "],
  [{ ...task, prompt: " " }, "prompt: it is blank"],
  [{ ...task, level: 1.5 }, "level: expected an integer"],
  [{ task_id: "a" }, "specification: "],
])("bad task row %# is refused with its line", async (row, message) => {
  await expect(readTasks(environment, ["\n", writeJson(row)], "tasks.jsonl")).rejects.toThrow(
    new RegExp(`tasks.jsonl, line 2: .*${message}`),
  );
});

test("a rollout takes its specification and format from its task", () => {
  const tasks = indexTasks([task, task]);
  const row = { task_id: task.task_id, response: "" };
  expect(readRolloutRow(row, tasks).rollout).toEqual({
    specification: task.specification,
    response: "",
    format: "reasoning",
  });
  expect(readRolloutRow({ ...row, format: "strict" }, tasks).problem).toContain("format differs");
  expect(readRolloutRow({ ...row, task_id: "other" }, tasks).problem).toContain(
    "no task has the id",
  );
  expect(() => indexTasks([task, { ...task, format: "strict" }])).toThrow(
    "two specifications or formats",
  );
});
