import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, mathcheck, respond, scratchFolder } from "./run.ts";

const write = scratchFolder();
const LEAN_ISOLATED = join(import.meta.dirname, "../../../packages/runner/bin/lean-isolated.js");
const GENERATE = [
  "generate",
  "--families",
  "bounded_count,bounded_pair_count",
  "--per-family",
  "3",
];

test("generated tasks go through controls and verify, in their own format", async () => {
  const tasks = await mathcheck([...GENERATE, "--level", "2", "--format", "reasoning"]);
  expect(tasks.rows).toMatchObject(
    Array(6).fill({ level: 2, format: "reasoning", contains_expected_answer: false }),
  );
  const file = write("tasks.jsonl", tasks.stdout);

  const controls = await mathcheck(["controls", file]);
  expect(controls.code).toBe(0);
  expect(controls.rows.filter(({ control }) => control === "correct")).toMatchObject(
    tasks.rows.map(({ task_id }) => ({
      task_id,
      reference_accepted: true,
      status: "checked_success",
    })),
  );

  const rollouts = controls.rows.map(({ task_id, response }) => ({
    task_id,
    response: `Hmm. ${response}`,
  }));
  const verdicts = await mathcheck(["verify", "--tasks", file], { input: jsonLines(rollouts) });
  expect(verdicts.rows).toMatchObject(
    controls.rows.map(({ task_id, status }) => ({ task_id, status, level: 2 })),
  );
});

test("generate leaves out the tasks of --exclude", async () => {
  const first = await mathcheck(GENERATE);
  const second = await mathcheck([...GENERATE, "--exclude", write("first.jsonl", first.stdout)]);
  expect(new Set([...first.rows, ...second.rows].map(({ task_id }) => task_id)).size).toBe(12);
});

test.each([
  [20, 0, "No task was written"],
  [1500, 1000, "The output is incomplete: it stops after 1,000 tasks"],
])("generate says what it wrote before a shortage of %i tasks", async (count, written, message) => {
  const plugin = write(
    "scarce.mjs",
    `export default ({ defineFamily, contracts }) => ({
      families: Object.entries({ plenty: 1e9, scarce: 10 }).map(([name, most]) => defineFamily({
        name, contract: contracts.evaluate, levels: [{}],
        draw: (random) => ({ expression: String(random.integer(1, most)) }),
      })),
    });`,
  );
  const { code, rows, stderr } = await mathcheck([
    ...["generate", "--plugin", plugin],
    ...["--families", "plenty,scarce", "--per-family", String(count)],
  ]);
  expect([code, rows.length]).toEqual([2, written]);
  expect(stderr).toMatch(/scarce at level 1 has about \d+ tasks/);
  expect(stderr).toContain(message);
});

test("controls fails on a task with no admissible answer", async () => {
  const input = jsonLines([{ specification: { kind: "evaluate", expression: "1 - 2" } }]);
  expect(await mathcheck(["controls", "-"], { input })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("tasks with no admissible answer: 1"),
  });
});

test("controls fails when a plugin's solver and obligation disagree", async () => {
  const plugin = write(
    "wrong.mjs",
    `export default ({ defineContract, shape }) => ({
      contracts: [defineContract({
        kind: "wrong", fields: {}, prompt: () => "One?", submission: () => ({ answer: shape.natural() }),
        obligation: () => ({ answer: [{ require: "answer == 1", otherwise: "not one" }] }),
        solve: () => ({ answer: 2 }),
      })],
    });`,
  );
  const input = jsonLines([{ specification: { kind: "wrong" } }]);
  expect(await mathcheck(["controls", "-", "--plugin", plugin], { input })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("disagreements: 1"),
  });
});

test("families lists names, kinds and levels", async () => {
  const { rows } = await mathcheck(["families", "--json"]);
  expect(rows[0]).toContainEqual({
    name: "bounded_sum",
    kind: "sum",
    levels: expect.any(Number),
    default: true,
  });
  expect(rows[0]).toContainEqual({
    name: "sequence_sum",
    kind: "sequence",
    levels: 5,
    default: false,
  });
});

test("the theorem from explain replays in lean-isolated, and a doctored one does not", async () => {
  const specification = '{"kind": "minimum", "expression": "x*x > 50", "start": 0, "stop": 20}';
  const { stdout } = await mathcheck([
    "explain",
    "--specification",
    specification,
    "--response",
    respond(8),
  ]);
  const replay = (source) => mathcheck([write("Verdict.lean", source)], { binary: LEAN_ISOLATED });
  expect((await replay(stdout)).code).toBe(0);
  expect((await replay(stdout.replace("50", "70"))).code).toBe(1);
});

test("explain has no theorem for a malformed response", async () => {
  const input = jsonLines([
    { specification: { kind: "evaluate", expression: "1" }, response: "1" },
  ]);
  expect(await mathcheck(["explain"], { input })).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("invalid_input"),
  });
});

test("demo shows each kind of response with its verdict, then the rate", async () => {
  const { stdout, code } = await mathcheck(["demo"]);
  expect(stdout).toMatch(/Right: .*\n +reward 1, checked_success/);
  for (const title of ["Wrong", "not the least", "Incomplete"]) {
    expect(stdout).toMatch(new RegExp(`${title}: .*\\n +reward 0, mathematical_rejection`));
  }
  expect(stdout).toMatch(/Malformed: .*\n +reward 0, invalid_input/);
  expect(stdout).toMatch(/[\d,]+ a second/);
  expect(code).toBe(0);
});

test("doctor passes here, and names the fix for an empty home", async () => {
  expect((await mathcheck(["doctor"])).code).toBe(0);
  expect(await mathcheck(["doctor"], { env: { MATHCHECK_HOME: write.folder } })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAILED.*\n +fix .*mathcheck setup/),
  });
});

test.each([
  [["verify", "missing.jsonl"], "cannot read missing.jsonl"],
  [["verify", "--backend", "host"], "resident, oneshot"],
  [["verify", "--limit", "points=1"], 'unknown limit "points"'],
  [["generate", "--families", "nope"], 'no family "nope"'],
  [["generate", "--per-family", "ten"], "whole number"],
  [["families", "--plugin", "missing.mjs"], "cannot load the plugin missing.mjs"],
  [["integrate"], "unknown command"],
])("%j is bad usage", async (inputs, message) => {
  expect(await mathcheck(inputs)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
