import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { describe, expect, test } from "vitest";

import {
  ACCEPTED,
  binary,
  borrowInstallation,
  checkerForTest,
  constant,
  equalTo,
  FOREVER,
  freeze,
  groupIsGone,
  homeWithBubblewrap,
  REJECTED,
  requiring,
  settle,
  spinning,
  startsIn,
  temporaryFolder,
  until,
  variable,
  workerIn,
} from "./support.ts";

/** Checks `answers` for one obligation, in one batch with other obligations on either side. */
async function amongNeighbours(checker, obligation, answers) {
  const first = checker.check(equalTo(1), [1]);
  const own = answers.map((answer) => settle(checker.check(obligation, [answer])));
  const last = checker.check(equalTo(1), [2]);
  expect(await Promise.all([first, last])).toEqual([ACCEPTED, REJECTED]);
  return Promise.all(own);
}

/** The real worker, with its replies passed through a sed script on the first `times` starts. */
const garbling = (script, times = 1) =>
  homeWithBubblewrap(
    `if [ $(wc -l < starts) -le ${times} ]; then real "$@" | sed -u '${script}'; else real "$@"; fi`,
  );

describe.each(["resident", "oneshot"])("the %s backend", (backend) => {
  test("times out only the candidate that hangs", async () => {
    const checker = checkerForTest({ backend, workers: 1, timeoutMs: 1500 });
    expect(await amongNeighbours(checker, spinning(), [5, FOREVER, 6])).toEqual([
      ACCEPTED,
      "checker_timeout",
      ACCEPTED,
    ]);
  });

  test.each([
    ["killed", "SIGKILL"],
    ["frozen", "SIGSTOP"],
  ])("retries an innocent check whose worker is %s", async (_, signal) => {
    const checker = checkerForTest({ backend, workers: 1, timeoutMs: 1500 });
    const pid = await workerIn(checker, "idle");
    await freeze(pid);
    const check = checker.check(equalTo(1), [1]);
    await workerIn(checker, "busy");
    process.kill(-pid, signal);
    expect(await check).toEqual(ACCEPTED);
    expect(checker.status().faults).toBe(1);
    expect(groupIsGone(pid)).toBe(true);
  });

  test("does not believe a reply that differs from the protocol", async () => {
    const checker = checkerForTest({
      backend,
      workers: 1,
      home: garbling("s/proved a0f/proved A A/"),
    });
    expect(await checker.check(equalTo(1), [2])).toEqual(REJECTED);
    expect(checker.status().faults).toBe(1);
  });
});

test("fails only the candidate that exhausts the memory", async () => {
  const doubling = {
    kind: "fold",
    accumulator: "list",
    name: "i",
    start: constant(0),
    stop: variable(0),
    initial: constant([0]),
    body: binary("append", variable(1), variable(1)),
  };
  const obligation = requiring(binary("notEqual", doubling, constant([])));
  const checker = checkerForTest({ workers: 1, memoryMb: 256 });
  expect(await amongNeighbours(checker, obligation, [3, 40, 4])).toEqual([
    ACCEPTED,
    "checker_out_of_memory",
    ACCEPTED,
  ]);
});

test("fails only the guilty candidate when the fault comes in the proving pass", async () => {
  // Every dot arrives, and then the worker is cut off if any outcome is "undefined".
  const home = homeWithBubblewrap(
    `real "$@" | { sed -u '/a0u/{s/[^.].*//;q}' | stdbuf -o0 tr -s '\\n'; kill -ABRT 0; }`,
  );
  const inverse = requiring(
    binary("equal", binary("divide", constant(1), variable(0)), constant(1)),
  );
  const outcomes = await amongNeighbours(checkerForTest({ workers: 1, home }), inverse, [1, 0, 2]);
  expect(outcomes).toEqual([ACCEPTED, "checker_failed", REJECTED]);
});

test.each([
  ["noise", "s/.*proved.*/Segmentation fault/"],
  ["an unknown token", "s/proved A/proved Z/"],
  ["too few claims", "s/\\t.*//"],
  ["another request's number", "s/2 proved/1 proved/"],
  ["a flood", "/proved/{s/.*/................/;s/.*/&&&&&&&&&&&&&&&&/}"],
  ["a broken greeting", "s/ready/hello/"],
])("replaces a worker that writes %s", async (_, script) => {
  const home = garbling(script);
  const outcomes = await amongNeighbours(checkerForTest({ workers: 1, home }), equalTo(3), [3, 4]);
  expect(outcomes).toEqual([ACCEPTED, REJECTED]);
  expect(startsIn(home)).toBe(2);
});

test("never takes a repeated reply for the next one", async () => {
  const checker = checkerForTest({ workers: 1, home: garbling("/proved/p") });
  expect(await checker.check(equalTo(1), [1])).toEqual(ACCEPTED);
  expect(await checker.check(equalTo(1), [2])).toEqual(REJECTED);
});

test.each(["starting", "idle"])("replaces a worker that is killed while %s", async (state) => {
  const checker = checkerForTest();
  const pid = await workerIn(checker, state);
  process.kill(pid, "SIGKILL");
  expect(await checker.check(equalTo(1), [1])).toEqual(ACCEPTED);
  await until(() => groupIsGone(pid));
});

test("loses and confuses nothing while workers are killed under load", async () => {
  const checker = checkerForTest({ workers: 2 });
  const checks = Array.from({ length: 30_000 }, (_, index) =>
    checker.check(equalTo(index % 3), [0]),
  );
  for (let kills = 0; kills < 3; kills++) {
    const pid = await workerIn(checker, "busy");
    process.kill(-pid, "SIGKILL");
    await until(() => checker.status().workers.every((worker) => worker.pid !== pid));
    checks.push(
      ...Array.from({ length: 9000 }, (_, index) => checker.check(equalTo(index % 3), [0])),
    );
  }
  const wrong = (await Promise.all(checks)).filter(
    ({ kind }, index) => (kind === "accepted") !== (index % 3 === 0),
  );
  expect(wrong).toEqual([]);
  expect(checker.status().faults).toBeGreaterThan(0);
});

describe("a timeout does not count", () => {
  test("starting or queueing", async () => {
    const checker = checkerForTest({
      workers: 1,
      timeoutMs: 1000,
      home: homeWithBubblewrap('sleep 1.5; real "$@"'),
    });
    expect(await amongNeighbours(checker, equalTo(3), [3])).toEqual([ACCEPTED]);
    expect(checker.status().faults).toBe(0);
  });

  test("time in which the host was blocked", async () => {
    const checker = checkerForTest({ workers: 1, timeoutMs: 1000 });
    const pid = await workerIn(checker, "idle");
    await freeze(pid);
    const check = checker.check(equalTo(1), [1]);
    await workerIn(checker, "busy");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
    setTimeout(() => process.kill(-pid, "SIGCONT"), 100);
    expect(await check).toEqual(ACCEPTED);
    expect(checker.status().faults).toBe(0);
  });
});

describe("fails closed", () => {
  const many = (checker) =>
    Promise.all(Array.from({ length: 50 }, () => settle(checker.check(equalTo(1), [1]))));

  test("without a set-up, until there is one", async () => {
    const home = temporaryFolder();
    const checker = checkerForTest({ home });
    await expect(checker.check(equalTo(1), [1])).rejects.toMatchObject({
      code: "not_set_up",
      message: expect.stringContaining("mathcheck setup"),
    });
    borrowInstallation(home);
    expect(await checker.check(equalTo(1), [1])).toEqual(ACCEPTED);
    expect(checker.fingerprint).toBe(checkerForTest().fingerprint);
  });

  test.each(["resident", "oneshot"])(
    "without a sandbox, until there is one (%s)",
    async (backend) => {
      const home = homeWithBubblewrap(
        'if [ -e blocked ]; then echo "bwrap: no namespaces" >&2; exit 1; fi; real "$@"',
      );
      writeFileSync(join(home, "blocked"), "");
      const checker = checkerForTest({ home, backend, workers: 2 });
      for (let round = 0; round < 20; round++)
        expect(new Set(await many(checker))).toEqual(new Set(["sandbox_unavailable"]));
      expect(startsIn(home)).toBeLessThan(10);
      rmSync(join(home, "blocked"));
      await until(async () => (await settle(checker.check(equalTo(1), [1]))).kind === "accepted");
    },
  );

  test("without bubblewrap", async () => {
    const home = temporaryFolder();
    borrowInstallation(home, { bubblewrap: join(home, "gone") });
    await expect(checkerForTest({ home }).check(equalTo(1), [1])).rejects.toMatchObject({
      code: "sandbox_unavailable",
      message: expect.stringContaining("bubblewrap is gone"),
    });
  });

  test("on another version of Lean", async () => {
    const checker = checkerForTest({ home: garbling("s/^0 lean .*/0 lean 4.23.0/", 100) });
    await expect(checker.check(equalTo(1), [1])).rejects.toMatchObject({
      code: "wrong_lean_version",
      message: expect.stringContaining("4.23.0"),
    });
  });

  test("on a worker that never starts", async () => {
    const checker = checkerForTest({
      home: homeWithBubblewrap("echo + >&3; echo damaged >&2; exit 1"),
    });
    expect(new Set(await many(checker))).toEqual(new Set(["checker_failed"]));
  });
});
