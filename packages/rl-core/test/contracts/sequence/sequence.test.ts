import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HEAD, ORDINARY, REFUSED } from "../../../../engine/test/program/programs.ts";
import { agrees, createEnvironment, readTasks, writeJson } from "../../../src/index.ts";
import { leanEnvironment } from "../../support.ts";

const LEAN_ISOLATED = join(import.meta.dirname, "../../../../runner/bin/lean-isolated.js");
const TRIANGLES = { kind: "sequence", train: [0, 1, 3, 6], holdout: [10, 15, 21] };
const RIGHT = ORDINARY["a closed form"];

const environment = leanEnvironment();
const impatient = leanEnvironment({ limits: { programSeconds: 1 } });

const fenced = (source) => "```lean\n" + source + "\n```";
const verify = (source, specification = TRIANGLES, judge = environment) =>
  judge.verify({ specification, response: fenced(source) });

describe("a program that agrees on the whole range", () => {
  test.concurrent.each(Object.entries(ORDINARY))(
    "is rewarded when written with %s",
    async (_, source) => {
      expect(await verify(source)).toMatchObject({
        status: "checked_success",
        diagnostics: [],
        reward: 1,
        backend: "oneshot",
        scope: "finite_range_agreement_with_observations_only",
        checker_invocations: 1,
      });
    },
  );

  test("is rewarded whatever it does past that range", async () => {
    expect((await verify(`${HEAD} if n < 7 then n * (n + 1) / 2 else 0`)).reward).toBe(1);
  });

  test("is compared exactly at any size, on the one-shot backend too", async () => {
    const specification = { kind: "sequence", train: [10n ** 300n], holdout: [10n ** 300n + 1n] };
    const right = await verify(`${HEAD} 10 ^ 300 + n`, specification, oneShot);
    const wrong = await verify(`${HEAD} 10 ^ 300`, specification, oneShot);
    expect([right.status, wrong.status]).toEqual(["checked_success", "mathematical_rejection"]);
  });
  const oneShot = leanEnvironment({}, "oneshot");
});

test.each(REFUSED)("%s is invalid input, before Lean", async (_, reason, source) => {
  expect(await verify(source.replace(/^/gm, "  "))).toMatchObject({
    status: "invalid_input",
    stage: "parse",
    reason,
    checker_invocations: 0,
  });
});

test.concurrent.each([
  ["a syntax error", "program_uncompilable", `${HEAD} (n +`],
  ["a member that does not exist", "program_uncompilable", `${HEAD} n.toIO`],
  ["recursion that never ends", "program_uncompilable", `${HEAD} f (n + 1) + 1`],
  ["a new meaning for Nat", "program_uncompilable", `def Nat := Unit\n${RIGHT}`],
  ["a new meaning for the indices", "program_uncompilable", `def List.range := 0\n${RIGHT}`],
  ["a second f", "program_uncompilable", `${RIGHT}\n${RIGHT}`],
  ["a look at the task", "program_uncompilable", `def g (holdout : Nat) := 0\n${HEAD} holdout`],
  ["init as a tactic's option", "program_uncompilable", `${HEAD} [n][0]'(by simp (init := 1))`],
  ["an f of another type", "program_mistyped", "def f (n : Nat) : Int := n"],
  ["an f with a false premise", "program_mistyped", "def f (n : Nat) (h : False) : Nat := n"],
  ["a stray end", "program_forbidden", `${RIGHT}\nend`],
  [
    "IO behind a name of its own",
    "program_forbidden",
    `def IO.x := IO.sleep 1\ndef g (IO : Nat) := 1\n${RIGHT}`,
  ],
  ["a hole in a proof", "program_forbidden", `${HEAD} [0][n]'(by stop omega)`],
  ["an index past the end", "program_panicked", `${HEAD} [0, 1, 3, 6][n]!`],
])("Lean finds %s to be invalid input", async (_, reason, source) => {
  expect(await verify(source)).toMatchObject({
    status: "invalid_input",
    stage: "parse",
    reason,
    checker_invocations: 1,
  });
});

test.concurrent.each([
  ["CPU time as it runs", `${HEAD} Nat.fold (10 ^ 15) (fun _ _ total => total + 1) n`, /CPU time/],
  [
    "CPU time as it compiles",
    `def g : Nat → Nat → Nat | 0, k => k | n + 1, k => g n (2 * k) % 7 + g n (2 * k + 1) % 7
     ${HEAD} have : g 60 1 < 99 := (by decide +kernel); n`,
    /CPU time/,
  ],
  [
    "the depth of elaboration",
    `${HEAD} have : (List.range 9999).length = 9999 := (by decide); n`,
    /recursion depth/,
  ],
  ["memory", `${HEAD} (Array.replicate (10 ^ 10) n).size`, /memory/],
  ["memory, bit by bit", `${HEAD} ((List.range 9999).map (· <<< 80_000_000)).length`, /memory|CPU/],
  ["stack", `def g : Nat → Nat | 0 => 0 | k + 1 => g k + 1\n${HEAD} g (10 ^ 9)`, /stack/],
  ["the parser's stack", `${HEAD} ${"(".repeat(45_000)}n${")".repeat(45_000)}`, /./],
  ["bits", `${HEAD} 2 ^ (70000 + n)`, /65536 bits/],
  ["bits past Lean's own limit", `${HEAD} 2 ^ 2 ^ (40 + n)`, /memory/],
])("a program that exhausts %s is invalid input at the stage timeout", async (_, source, words) => {
  expect(await verify(source, TRIANGLES, impatient)).toMatchObject({
    status: "invalid_input",
    stage: "timeout",
    reason: "budget_exhausted",
    diagnostics: [expect.stringMatching(words)],
  });
});

test("a wrong value is a rejection that does not tell the right one", async () => {
  const specification = { kind: "sequence", train: [5], holdout: [987_654_321] };
  const verdicts = await Promise.all(
    [4, 5].map((value) => verify(`${HEAD} ${value}`, specification)),
  );
  expect(verdicts).toMatchObject([
    { status: "mathematical_rejection", diagnostics: ["f differs from a shown value"] },
    { status: "mathematical_rejection", diagnostics: ["f differs from a held-out value"] },
  ]);
});

test("the process that reads a program is sent no value of the task", async () => {
  const sent = [];
  const run = (program) => Promise.reject(new Error(String(sent.push(program))));
  const verdict = await verify(RIGHT, TRIANGLES, createEnvironment({ checker: { run } }));
  expect(sent).toEqual([{ source: RIGHT, count: 7, bits: 65_536, seconds: 10 }]);
  expect(verdict.status).toBe("operational_error");
});

test.each([
  ["strict", "obligation_holds", fenced(RIGHT).replaceAll("\n", "\r\n")],
  ["reasoning", "obligation_holds", `<think>${fenced("sorry")}</think>So:\n${fenced(RIGHT)}\n`],
  ["strict", "text_before_fence", `So:\n${fenced(RIGHT)}`],
  ["strict", "missing_fence", RIGHT],
  ["strict", "missing_fence", '```json\n{"values": [0, 1, 3, 6, 10, 15, 21]}\n```'],
  ["reasoning", "multiple_fences", `${fenced(RIGHT)}\n${fenced(RIGHT)}`],
  ["strict", "response_too_large", fenced(`${RIGHT}${" + 0".repeat(25_000)}`)],
])("a %s response gives %s", async (format, reason, response) => {
  const verdict = await environment.verify({ specification: TRIANGLES, response, format });
  expect(verdict.reason).toBe(reason);
});

test.each([
  [{ holdout: [] }, "holdout: expected at least one value"],
  [{ holdout: [-77] }, "holdout[0]: expected a nonnegative integer"],
  [{ holdout: [77.5] }, "holdout[0]: expected an integer"],
  [{ train: Array(998).fill(1) }, "expected at most 1000 values, found 1001"],
])("a malformed specification is an unsupported task (%#)", async (fields, problem) => {
  expect(await verify("sorry", { ...TRIANGLES, ...fields })).toMatchObject({
    status: "unsupported_task",
    diagnostics: [`specification: ${problem}`],
  });
});

test("Lean and the reference agree on the controls of the longest task", async () => {
  const values = Array.from({ length: 1000 }, (_, n) => n ** 3);
  const specification = { kind: "sequence", train: values.slice(0, 9), holdout: values.slice(9) };
  const controls = environment.reference(specification).controls();
  expect(controls.map(({ control }) => control)).toContain("shown_values_only");
  const verdicts = await Promise.all(
    controls.map((one) => environment.verify({ specification, ...one })),
  );
  expect(controls.filter((control, i) => !agrees(control, verdicts[i]))).toEqual([]);
  expect(verdicts.map(({ reward }) => reward)).toEqual([1, 0, 0, 0, 0]);
});

test("the theorem from explain replays whatever the helpers are called, and depends on f", async () => {
  const helpers = ["answer", "obligation", "verdict", "accept"].map((name) => `def ${name} := 0\n`);
  const response = fenced(`${helpers.join("")}${RIGHT} + answer`);
  const { theorem } = await environment.explain({ specification: TRIANGLES, response });
  const replay = (input) =>
    spawnSync(process.execPath, [LEAN_ISOLATED, "--stdin"], { input, encoding: "utf8" });
  expect(replay(theorem)).toMatchObject({ status: 0, stdout: "" });
  expect(replay(theorem.replace("/ 2", "/ 3"))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("native_decide"),
  });
});

describe("sequence tasks", () => {
  const [task] = environment.generate({ families: ["sequence_linear"], level: 4, perFamily: 1 });

  test("show the rule and the first values, and say what a pass means", () => {
    const { train, holdout, rule } = task.specification;
    for (const text of [rule, `f(2) = ${train[2]}`, "that finite range only", "```lean"]) {
      expect(task.prompt).toContain(text);
    }
    expect(holdout.filter((value) => task.prompt.includes(value))).toEqual([]);
  });

  test("say that they hold the answer, even when read from a row that denies it", async () => {
    const row = writeJson({ ...task, contains_expected_answer: false });
    expect(task.contains_expected_answer).toBe(true);
    expect(await readTasks(environment, [Buffer.from(row)], "tasks.jsonl")).toEqual([task]);
  });

  test("are drawn only when named", () => {
    const stream = environment.stream();
    const drawn = [
      ...environment.generate({ perFamily: 1 }),
      ...environment.families.map(() => stream.next().value),
    ];
    expect(drawn.filter((one) => one.contains_expected_answer)).toEqual([]);
    expect(environment.families.length - environment.defaultFamilies.length).toBe(6);
    expect(environment.stream({ families: { sequence_sum: 1 } }).next().value.family).toBe(
      "sequence_sum",
    );
  });
});
