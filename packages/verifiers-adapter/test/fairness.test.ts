import { createEnvironment, readRolloutRow, verifyRow } from "@mathcheck/rl-core";
import { createChecker } from "@mathcheck/runner";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createService } from "../src/index.ts";
import { respond, rightRow } from "./support.ts";

/** Each needs more work than a test has time for: in the task, or in checking the answer. */
const LONG = "sum(i * j % 7 for i in range(10**6) for j in range(10**6))";
const LARGE = {
  task: { kind: "evaluate", expression: LONG },
  answer: { kind: "witness", expression: `answer == ${LONG}`, shape: [] },
};

const INTERFACES = {
  "`verify`'s library path": ({ environment }) => {
    return (row) => verifyRow(environment, readRolloutRow(row), "a row");
  },
  "the service": (parts) => {
    const service = createService(parts);
    return async (row) => {
      const init = { method: "POST", body: JSON.stringify({ items: [row] }) };
      const response = await service.fetch(new Request("http://localhost/v1/verify", init));
      return (await response.json()).verdicts[0];
    };
  },
};

/** Closing waits for the large check, so its workers are killed until it is given up. */
async function abandon(checker) {
  let closed = false;
  void checker.close().then(() => (closed = true));
  const killed = new Set();
  await vi.waitUntil(
    () => {
      for (const { pid, state } of checker.status().workers) {
        if (state !== "busy" || killed.has(pid)) continue;
        killed.add(pid);
        process.kill(pid, "SIGKILL");
      }
      return closed;
    },
    { timeout: 120_000 },
  );
}

describe.each(Object.entries(INTERFACES))("through %s", (_, connect) => {
  test.each(Object.entries(LARGE))(
    "small checks are answered while a large %s is still being checked",
    async (_, specification) => {
      const checker = createChecker({ workers: 2 });
      onTestFinished(() => abandon(checker));
      const limits = { taskSteps: 1e15, domainPoints: 1e15 };
      const verify = connect({ checker, environment: createEnvironment({ checker, limits }) });
      let large;
      void verify({ specification, response: respond(0) }).then((verdict) => (large = verdict));
      const alongside = await Promise.all([1, 2, 3].map((value) => verify(rightRow(value))));
      const later = await verify(rightRow(4));
      expect([...alongside, later].map(({ reward }) => reward)).toEqual([1, 1, 1, 1]);
      expect(large).toBeUndefined();
    },
  );
});
