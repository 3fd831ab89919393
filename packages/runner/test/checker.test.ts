import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { createChecker } from "../src/index.ts";
import {
  ACCEPTED,
  binary,
  BUILT_PACKAGE,
  checkerForTest,
  constant,
  equalTo,
  FOREVER,
  groupIsGone,
  REJECTED,
  requiring,
  settle,
  spinning,
  until,
  variable,
  workerIn,
} from "./support.ts";

describe.each(["resident", "oneshot"])("the %s backend", (backend) => {
  test("proves acceptance and each cause of stopping", async () => {
    const checker = checkerForTest({ backend });
    const inverse = requiring(
      binary("equal", binary("divide", constant(1), variable(0)), constant(1)),
    );
    const poor = spinning({ budget: { bits: 64, taskSteps: 100, answerSteps: 100 } });
    const outcomes = await Promise.all([
      ...[1, 2, 0].map((answer) => checker.check(inverse, [answer])),
      checker.check(poor, [1e6]),
    ]);
    expect(outcomes).toEqual([
      ACCEPTED,
      REJECTED,
      { ...REJECTED, cause: "undefined" },
      { ...REJECTED, cause: "exhausted" },
    ]);
    expect(checker.backend).toBe(backend);
  });

  test("takes a formula 1,000 deep and an answer of 100,000 pairs", async () => {
    let sum = { kind: "unary", operator: "length", operand: variable(0) };
    for (let depth = 0; depth < 1000; depth++) sum = binary("add", sum, constant(1));
    const pairs = Array.from({ length: 100_000 }, (_, index) => [index, index]);
    const obligation = requiring(binary("equal", sum, constant(101_000)));
    expect(await checkerForTest({ backend }).check(obligation, [pairs])).toEqual(ACCEPTED);
  });

  test("refuses an answer that cannot be encoded, and judges its fellows", async () => {
    const checker = checkerForTest({ backend });
    const obligation = equalTo(1);
    const checks = [[1], [0.5], [1, 2], [null], [2]].map((answer) =>
      settle(checker.check(obligation, answer)),
    );
    const invalid = "invalid_argument";
    expect(await Promise.all(checks)).toEqual([ACCEPTED, invalid, invalid, invalid, REJECTED]);
  });

  test("lets waiting checks finish on close, refuses new ones, and leaves no process", async () => {
    const checker = createChecker({ backend, workers: 1 });
    const [{ pid }] = checker.status().workers;
    const waiting = [1, 2].map((answer) => checker.check(equalTo(1), [answer]));
    const closed = checker.close();
    expect(await settle(checker.check(equalTo(1), [1]))).toBe("checker_closed");
    await Promise.all([closed, checker.close()]);
    expect(await Promise.all(waiting)).toEqual([ACCEPTED, REJECTED]);
    expect(checker.status().workers).toEqual([]);
    expect(groupIsGone(pid)).toBe(true);
  });
});

test("gives each caller its own outcome, however the calls are grouped and timed", async () => {
  const checker = checkerForTest({ workers: 2 });
  const call = fc.record({ target: fc.nat(5), answer: fc.nat(5), pause: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(call, { maxLength: 60 }), async (calls) => {
      const obligations = Array.from({ length: 6 }, (_, target) =>
        equalTo(target, { estimatedSteps: 100 ** target }),
      );
      const checks = [];
      for (const { target, answer, pause } of calls) {
        checks.push(checker.check(obligations[target], [answer]));
        if (pause) await new Promise(setImmediate);
      }
      expect(await Promise.all(checks)).toEqual(
        calls.map(({ target, answer }) => (target === answer ? ACCEPTED : REJECTED)),
      );
    }),
    { numRuns: 30 },
  );
});

test("proves the calls of one tick in one theorem, and a flood in a few", async () => {
  const checker = checkerForTest({ workers: 1 });
  const flood = (count) =>
    Promise.all(Array.from({ length: count }, (_, index) => checker.check(equalTo(index), [7])));
  await flood(100);
  expect(checker.status().batches).toBe(1);
  const outcomes = await flood(20_000);
  expect(outcomes.flatMap(({ kind }, index) => (kind === "accepted" ? [index] : []))).toEqual([7]);
  expect(checker.status().batches).toBeGreaterThan(2);
  expect(checker.status().batches).toBeLessThan(30);
});

test("makes one job of the calls that pass one obligation object", async () => {
  const checker = checkerForTest({ workers: 1 });
  const large = equalTo(1, { estimatedSteps: 1e9 });
  await Promise.all(
    [large, large, large, { ...large }].map((obligation) => checker.check(obligation, [1])),
  );
  expect(checker.status().batches).toBe(2);
});

test("starts one worker at once, and no more for checks made in turn", async () => {
  const checker = checkerForTest({ workers: 4 });
  expect(checker.status().workers).toEqual([{ pid: expect.any(Number), state: "starting" }]);
  for (const answer of [1, 2, 3]) await checker.check(equalTo(1), [answer]);
  expect(checker.status().workers).toHaveLength(1);
});

test("serves a small check while a large one runs", async () => {
  const checker = checkerForTest({ workers: 2 });
  let finished = false;
  const large = settle(checker.check(spinning({ estimatedSteps: 1e12 }), [FOREVER])).finally(
    () => (finished = true),
  );
  const withIt = checker.check(equalTo(1), [1]);
  expect(await withIt).toEqual(ACCEPTED);
  await workerIn(checker, "busy");
  expect(await checker.check(equalTo(1), [2])).toEqual(REJECTED);
  expect(finished).toBe(false);
  // An item that is killed every time is given up in the end.
  const killed = new Set();
  await until(() => {
    for (const { pid, state } of checker.status().workers) {
      if (state === "busy" && !killed.has(pid)) process.kill(pid, "SIGKILL");
      if (state === "busy") killed.add(pid);
    }
    return finished;
  });
  expect(await large).toBe("checker_failed");
});

test("has a fingerprint that follows the limits", () => {
  const [one, same, ...others] = [{}, { workers: 1 }, { memoryMb: 777 }, { timeoutMs: 5 }].map(
    (options) => checkerForTest(options).fingerprint,
  );
  expect(same).toBe(one);
  expect(new Set([one, ...others]).size).toBe(3);
});

test.each([
  ["after a check", `await checker.check(${JSON.stringify(equalTo(1))}, [1]);`],
  ["before any check", ""],
  [
    "by SIGKILL during a check",
    `await checker.check(${JSON.stringify(equalTo(1))}, [1]);
     checker.check(${JSON.stringify(spinning())}, [${FOREVER}]);
     setTimeout(() => process.kill(process.pid, "SIGKILL"), 100);`,
  ],
])("a script that never closes its checker ends %s, and leaves no process", async (_, rest) => {
  const script = `const checker = (await import("${BUILT_PACKAGE}")).createChecker();
    console.log(checker.status().workers[0].pid); ${rest}`;
  const result = await execa(process.execPath, ["--input-type=module", "--eval", script], {
    reject: false,
    timeout: 60_000,
  });
  expect(result).toMatchObject({
    timedOut: false,
    stderr: "",
    stdout: expect.stringMatching(/^\d+$/),
  });
  await until(() => groupIsGone(Number(result.stdout)));
});
