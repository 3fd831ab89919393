import { createHash } from "node:crypto";
import { MathCheckError } from "@mathcheck/engine";
import { createChecker } from "@mathcheck/runner";
import { afterAll, describe, expect, test } from "vitest";
import { createEnvironment, defineContract, shape } from "../src/index.ts";
import { leanEnvironment, respond } from "./support.ts";

const environment = leanEnvironment();
const LEAST = { kind: "minimum", expression: "x % 4 == 3 and x % 3 == 1", start: 0, stop: 40 };
const judge = (specification, answer) =>
  environment.verify({ specification, response: respond(answer) });

describe("verdicts", () => {
  test("a success carries every field, frozen", async () => {
    const verdict = await judge(LEAST, { answer: 7 });
    expect(verdict).toEqual({
      status: "checked_success",
      stage: "verified",
      reward: 1,
      reason: "obligation_holds",
      duration_ms: expect.any(Number),
      backend: "resident",
      scope: "encoded_specification_only",
      specification_digest: environment.task(LEAST).specification_digest,
      submission_digest: createHash("sha256")
        .update(respond({ answer: 7 }))
        .digest("hex"),
      diagnostics: [],
      checker_invocations: 1,
    });
    expect(Object.isFrozen(verdict) && Object.isFrozen(verdict.diagnostics)).toBe(true);
  });

  test.each([
    [19, "a smaller x satisfies the condition"],
    [6, "the answer does not satisfy the condition"],
    [43, "the answer is out of range"],
  ])("the rejection of %i says why", async (answer, diagnostic) => {
    expect(await judge(LEAST, { answer })).toMatchObject({
      status: "mathematical_rejection",
      stage: "specification_check",
      reward: 0,
      diagnostics: [diagnostic],
    });
  });

  test("a malformed response never reaches Lean", async () => {
    expect(await environment.verify({ specification: LEAST, response: "7" })).toMatchObject({
      status: "invalid_input",
      stage: "parse",
      checker_invocations: 0,
    });
  });

  test("a fault in the specification's form outranks one in the response", async () => {
    const verdict = await environment.verify({
      specification: { ...LEAST, expression: "x +" },
      response: "",
    });
    expect(verdict).toMatchObject({ status: "unsupported_task", reason: "syntax_error" });
    expect(verdict.diagnostics[0]).toContain("column 4");
  });

  test.each([
    [{ ...LEAST, stop: 7 }, "no_admissible_answer"],
    [{ ...LEAST, expression: "x == 0 or 1 // (x - 9) == 5" }, "undefined_value"],
    [{ kind: "sum", expression: "x - 5", start: 0, stop: 3 }, "no_admissible_answer"],
    [{ kind: "evaluate", expression: "1/2", answer_type: "integer" }, "no_admissible_answer"],
    [{ kind: "evaluate", expression: "10**1000" }, "no_admissible_answer"],
    [
      { kind: "evaluate", expression: "1/10**1000", answer_type: "rational" },
      "no_admissible_answer",
    ],
    [
      { kind: "evaluate", expression: "2**65535 + 2**65535 - 2**65535 - 2**65535" },
      "limit_exceeded",
    ],
  ])("%j is the task's fault", async (specification, reason) => {
    expect(await judge(specification, { answer: 0 })).toMatchObject({
      status: "unsupported_task",
      reason,
    });
  });

  test("a certificate of 100,000 pairs is checked, and a larger relation is the task's fault", async () => {
    const specification = {
      kind: "count_pairs",
      expression: "x < 100",
      x_start: 0,
      x_stop: 200,
      y_start: 0,
      y_stop: 1000,
    };
    const pairs = Array.from({ length: 100_000 }, (_, i) => [Math.floor(i / 1000), i % 1000]);
    expect(await judge(specification, { answer: 100_000, pairs })).toMatchObject({
      reward: 1,
      scope: "encoded_bounded_pair_count_with_complete_enumeration",
    });
    const larger = { ...specification, expression: "x <= 100" };
    expect((await judge(larger, { answer: 0, pairs: [] })).status).toBe("unsupported_task");
  });

  test("with no set-up, or a contract that throws, the verdict is an operational error", async () => {
    const checker = createChecker({ home: "/nonexistent/mathcheck" });
    const broken = defineContract({
      kind: "broken",
      fields: {},
      prompt: () => "",
      submission: () => ({ answer: shape.natural() }),
      obligation: (spec) => spec.no.such.field,
      solve: () => undefined,
    });
    const unready = createEnvironment({ checker, contracts: [broken] });
    const response = respond({ answer: 7 });
    for (const [specification, reason] of [
      [LEAST, "not_set_up"],
      [{ kind: "broken" }, "internal_error"],
    ]) {
      expect(await unready.verify({ specification, response })).toMatchObject({
        status: "operational_error",
        stage: "internal",
        reward: 0,
        reason,
      });
    }
    await checker.close();
  });
});

describe("single flight", () => {
  const lean = createChecker();
  afterAll(() => lean.close());
  const rollout = { specification: LEAST, response: respond({ answer: 7 }) };

  /** Real Lean, with its calls counted. */
  function observed(options = {}) {
    const checker = {
      backend: lean.backend,
      fingerprint: "first toolchain",
      calls: 0,
      failures: 0,
      check(obligation, answer) {
        checker.calls++;
        if (checker.failures-- > 0)
          return Promise.reject(new MathCheckError("checker_timeout", "slow"));
        return lean.check(obligation, answer);
      },
    };
    return [createEnvironment({ checker, ...options }), checker];
  }

  test("concurrent and later requests for one input share one check", async () => {
    const [shared, checker] = observed();
    const verdicts = await Promise.all([1, 2, 3].map(() => shared.verify({ ...rollout })));
    verdicts.push(await shared.verify({ ...rollout, specification: JSON.stringify(LEAST) }));
    expect(new Set(verdicts).size).toBe(1);
    expect(checker.calls).toBe(1);
  });

  test("one caller's abort leaves the others running", async () => {
    const [shared, checker] = observed();
    const controller = new AbortController();
    const [aborted, other] = [shared.verify(rollout, controller), shared.verify(rollout)];
    controller.abort(new Error("enough"));
    await expect(aborted).rejects.toThrow("enough");
    expect((await other).reward).toBe(1);
    expect(checker.calls).toBe(1);
  });

  test("an operational error is never kept", async () => {
    const [shared, checker] = observed();
    checker.failures = 1;
    expect(await shared.verify(rollout)).toMatchObject({
      status: "operational_error",
      stage: "timeout",
    });
    expect((await shared.verify(rollout)).reward).toBe(1);
  });

  test("the key covers the format and the toolchain", async () => {
    const [shared, checker] = observed();
    const reasoned = { ...rollout, response: `So: ${rollout.response}` };
    expect((await shared.verify({ ...reasoned, format: "reasoning" })).reward).toBe(1);
    expect((await shared.verify(reasoned)).status).toBe("invalid_input");
    checker.fingerprint = "second toolchain";
    await shared.verify({ ...reasoned, format: "reasoning" });
    expect(checker.calls).toBe(2);
  });

  test("the cache is bounded", async () => {
    const [shared, checker] = observed({ cacheSize: 2 });
    for (const answer of [1, 2, 3, 3, 1])
      await shared.verify({ ...rollout, response: respond({ answer }) });
    expect(checker.calls).toBe(4);
  });
});
