import { createChecker } from "@mathcheck/runner";
import { expect, onTestFinished, test } from "vitest";
import { createEnvironment } from "../src/index.ts";
import { respond } from "./support.ts";

function smallEnvironment(backend) {
  const checker = createChecker({ backend, workers: 1, memoryMb: 256 });
  onTestFinished(() => checker.close());
  return createEnvironment({ checker, limits: { answerSteps: 2e9, domainPoints: 1e9 } });
}

test.each(["resident", "oneshot"])(
  "a witness that fills a %s worker's memory is invalid input",
  async (backend) => {
    const expression = "len([n + i for n in [2**60000] for i in range(answer)]) in sizes";
    const specification = { kind: "witness", expression, shape: [], data: { sizes: [3] } };
    const response = respond({ answer: 1e9 });
    expect(await smallEnvironment(backend).verify({ specification, response })).toMatchObject({
      status: "invalid_input",
      reason: "budget_exhausted",
      diagnostics: [expect.stringContaining("memory")],
    });
  },
);

test("a task that fills it is not held against the response", async () => {
  const expression = "len([n + i for n in [2**60000] for i in range(90000)])";
  const rollout = {
    specification: { kind: "evaluate", expression },
    response: respond({ answer: 90000 }),
  };
  expect(await smallEnvironment("resident").verify(rollout)).toMatchObject({
    status: "operational_error",
    reason: "checker_out_of_memory",
  });
});
