import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { leanEnvironment } from "../../rl-core/test/support.ts";
import { startEndpoint } from "../../sampling/test/endpoint.ts";
import { collectReplies } from "../src/evaluation/evaluate.ts";
import {
  analyzePrimary,
  beginTraining,
  chargeTraining,
  evaluatePhase,
  finishTraining,
  freezePilot,
  openConfirmatory,
  pilotStatus,
  protocolTemplate,
} from "../src/index.ts";
import { decide } from "../src/pilot/decision.ts";
import { bestConstantGuess } from "../src/pilot/guess.ts";
import { answerBook, PROTOCOL, readLines, scratch, toLines } from "./support.ts";

const environment = leanEnvironment();
const SMALL = { tasks: { train: 4, primary: 4, confirmatory: 4 } };

async function freeze(changes = {}, path = scratch()) {
  const folder = path("pilot");
  const file = path("protocol.json", JSON.stringify({ ...PROTOCOL, ...changes }));
  const frozen = await freezePilot(environment, file, folder);
  const split = (name) => readLines(join(folder, `${name}.jsonl`));
  const book = new Map(
    ["primary", "confirmatory"].flatMap((name) => [...answerBook(environment, split(name))]),
  );
  async function sample(phase, script, options = {}) {
    const { url, requests } = await startEndpoint((it) => script(book.get(it.prompt), it));
    const status = await evaluatePhase(environment, folder, { phase, baseUrl: url, ...options });
    return { ...status, requests };
  }
  async function train() {
    await beginTraining(environment, folder);
    await chargeTraining(folder, { calls: frozen.plan.training_calls, usd: 0.5 });
    return finishTraining(folder, { checkpoint: "sha256:abc", model: "tuned" });
  }
  return { folder, frozen, split, sample, train };
}

const solving = (count) => (task) => (task.place < count ? task.right : task.wrong);

describe("freezing", () => {
  test("the default plan is 40/40/40, disjoint and repeatable, and fits 300 calls", async () => {
    const { frozen, split } = await freeze();
    expect(frozen.protocol.ceilings).toEqual({ calls: 300, usd: 20, minutes: 60, retries: 0 });
    expect(frozen.plan).toMatchObject({ evaluation_calls: 160, training_calls: 120 });
    const tasks = ["train", "primary", "confirmatory"].flatMap(split);
    expect(new Set(tasks.map((task) => task.specification_digest)).size).toBe(120);
    expect((await freeze()).frozen.digest).toBe(frozen.digest);
  });

  test.each([
    [protocolTemplate(), /model.name: must be set[^]*runtime[^]*decoding.seed[^]*commits.trainer/],
    [{ runtime: "TODO" }, /runtime: must be set/],
    [{ ceiling: {} }, /ceiling/],
    [{ tasks: { primary: 80, confirmatory: 80 } }, /needs 440 calls \(320 to evaluate.* is 300/],
    [{ ...SMALL, prices: { input: 9000, output: 1 } }, /can cost USD .* the ceiling is 20/],
  ])("refuses an unset field, or a plan past its ceilings (%#)", async (changes, message) => {
    const path = scratch();
    await expect(freeze(changes, path)).rejects.toThrow(message);
    expect(existsSync(path("pilot"))).toBe(false);
  });

  test("refuses task files that overlap, and a folder in use", async () => {
    const path = scratch();
    path("own.jsonl", toLines([{ specification: { kind: "evaluate", expression: "1 + 1" } }]));
    const own = { file: "own.jsonl" };
    const overlapping = freeze({ tasks: { train: own, confirmatory: own } }, path);
    await expect(overlapping).rejects.toThrow("both the train and the confirmatory");
    await freeze(SMALL, path);
    await expect(freeze(SMALL, path)).rejects.toThrow("not empty");
  });

  test.each(["evaluation", "development"])("keeps the role %s out of training", async (role) => {
    const path = scratch();
    const row = (expression, role) => ({ specification: { kind: "evaluate", expression }, role });
    path("held.jsonl", toLines([row("1 + 1", role)]));
    path("mixed.jsonl", toLines([row("1 + 2", "training"), row("1 + 3", role)]));
    path("training.jsonl", toLines([row("1 + 2", "training"), row("1 + 4")]));
    const trainOn = (file) =>
      freeze({ tasks: { train: { file }, primary: { file: "held.jsonl" } } }, path);
    await expect(trainOn("mixed.jsonl")).rejects.toThrow(`line 2: a task with the role "${role}"`);
    expect(existsSync(path("pilot"))).toBe(false);
    const { frozen } = await trainOn("training.jsonl");
    expect(frozen.splits).toMatchObject({ train: { tasks: 2 }, primary: { tasks: 1 } });
  });

  test("an edit to the protocol, a split or the evidence is refused", async () => {
    const { folder, sample, train } = await freeze(SMALL);
    async function expectCaught(name, from, to, step) {
      const original = readFileSync(join(folder, name), "utf8");
      writeFileSync(join(folder, name), original.replace(from, to));
      await expect(step()).rejects.toThrow("no longer matches");
      writeFileSync(join(folder, name), original);
      await step();
    }
    await expectCaught("frozen.json", '"calls": 300', '"calls": 900', () => pilotStatus(folder));
    await expectCaught("primary.jsonl", "Reply", "Hint", () => sample("before", solving(0)));
    await expectCaught("train.jsonl", "Reply", "Hint", train);
    await sample("after", solving(0));
    await expectCaught(
      "primary-after/records.jsonl",
      "mathematical_rejection",
      "checked_success",
      () => analyzePrimary(environment, folder),
    );
    await expectCaught("confirmatory-after/calls.jsonl", "987654321", "1", () =>
      openConfirmatory(environment, folder),
    );
  });
});

test("runs in order, with the confirmatory replies unjudged until the primary analysis", async () => {
  const { folder, sample, train } = await freeze();
  await expect(beginTraining(environment, folder)).rejects.toThrow("baseline comes first");
  const before = await sample("before", (task) => (task.place < 20 ? solving(10)(task) : "Hm."));
  expect(before.requests[0].body).toMatchObject({ model: "base", ...PROTOCOL.decoding });
  expect((await sample("before", solving(40))).requests).toHaveLength(0);
  await expect(sample("after", solving(40))).rejects.toThrow("training has not finished");
  await train();
  await expect(chargeTraining(folder, { calls: 1 })).rejects.toThrow("already finished");
  await expect(analyzePrimary(environment, folder)).rejects.toThrow("needs both");
  const after = await sample("after", solving(20));
  expect(after.requests[0].body.model).toBe("tuned");
  await expect(openConfirmatory(environment, folder)).rejects.toThrow("stay closed");
  expect(readLines(join(folder, "confirmatory-after/records.jsonl"))).toEqual([]);

  const { primary, confirmatory } = await analyzePrimary(environment, folder);
  expect(confirmatory).toBeNull();
  expect(primary).toMatchObject({ gain_points: 25, invalid_rise_points: -50, wrong_to_right: 10 });
  expect(primary.p_value).toBeCloseTo(2 / 1024, 12);
  // All that this model learned is the format.
  expect(primary.before).toMatchObject({ pass_rate: 0.25, well_formed_pass_rate: 0.5 });
  expect(primary.after).toMatchObject({ pass_rate: 0.5, well_formed_pass_rate: 0.5 });

  const result = await openConfirmatory(environment, folder);
  expect(result).toMatchObject({ next: null, decision: { outcome: "positive" } });
  expect(result.spent.calls).toBe(280);
  expect(result.spent.usd).toBeCloseTo(0.5 + 160 * 120e-6, 9);
  expect(JSON.parse(readFileSync(join(folder, "result.json"), "utf8"))).toEqual(result);
});

test("failures are not retried, stay in the rate, and make the pilot inconclusive", async () => {
  const { folder, sample, train } = await freeze(SMALL);
  const faults = [{ status: 429 }, { status: 500 }, { body: "" }, { hang: "body" }];
  const before = await sample("before", (task) => faults[task.place], { timeoutMs: 1000 });
  expect(before.spent.calls).toBe(8);
  await train();
  await sample("after", (task) => (task.place ? task.right : faults[0]));
  await analyzePrimary(environment, folder);
  const { primary, confirmatory, decision } = await openConfirmatory(environment, folder);
  for (const { before, after } of [primary, confirmatory]) {
    expect(before).toMatchObject({ operational_errors: 4, invalid: 0 });
    expect(after).toMatchObject({ pass_rate: 0.75, operational_errors: 1 });
  }
  expect(decision.outcome).toBe("inconclusive");
});

test("with no retries, a call that a crash cut off is not made again", async () => {
  const { folder, sample, split } = await freeze(SMALL);
  const interrupted = await sample("before", solving(4), { signal: AbortSignal.abort() });
  expect(interrupted).toMatchObject({ next: "evaluate --phase before", decision: null });
  const call = { event: "call", id: `${split("primary")[0].task_id}#0`, reserved_usd: 0, ms: 1 };
  appendFileSync(join(folder, "primary-before/calls.jsonl"), toLines([call]));
  const { requests, spent } = await sample("before", solving(4));
  expect([requests.length, spent.calls]).toEqual([7, 8]);
  const records = readLines(join(folder, "primary-before/records.jsonl"));
  expect(records.find(({ id }) => id === call.id).status).toBe("provider_error");
});

test("sealed replies can be finished after an outage that stopped their session", async () => {
  const { url } = await startEndpoint(({ index }) => (index < 100 ? { status: 500 } : "Hm."));
  const options = {
    ...{ environment, baseUrl: url, model: "m", out: scratch()("run"), protocol: "digest" },
    ...{ rollouts: 103, retries: 0, concurrency: 1, resume: true },
    tasks: [environment.task({ kind: "evaluate", expression: "1 + 1" })],
  };
  expect(await collectReplies(options)).toMatchObject({ stopped: "provider_failing", calls: 100 });
  expect(await collectReplies(options)).toMatchObject({ stopped: null, calls: 103 });
});

test("an endpoint that is down costs the pilot no call", async () => {
  const { folder, sample } = await freeze(SMALL);
  const { url, close } = await startEndpoint(() => "");
  close();
  await expect(sample("before", solving(4), { baseUrl: url })).rejects.toThrow("no call was made");
  expect(existsSync(join(folder, "primary-before"))).toBe(false);
});

describe("a ceiling makes the pilot incomplete, for good", () => {
  test("calls, used up by retries", async () => {
    const { sample } = await freeze({ ...SMALL, ceilings: { calls: 28, retries: 3 } });
    const { requests, decision } = await sample("before", () => ({ status: 500 }));
    expect([requests.length, decision.outcome]).toEqual([28, "incomplete"]);
    expect((await sample("before", solving(4))).requests).toHaveLength(0);
  });

  test("spend and time, in training", async () => {
    onTestFinished(() => vi.useRealTimers());
    for (const ceiling of ["usd", "minutes"]) {
      const { folder, sample } = await freeze(SMALL);
      await sample("before", solving(4));
      await beginTraining(environment, folder);
      await expect(chargeTraining(folder, { calls: 13 })).rejects.toThrow("12 training calls left");
      if (ceiling === "minutes") vi.setSystemTime(Date.now() + 61 * 60_000);
      const { decision } = await chargeTraining(folder, {
        calls: 1,
        usd: ceiling === "usd" ? 21 : 0,
      });
      expect(decision).toEqual({ outcome: "incomplete", reason: expect.stringContaining(ceiling) });
      expect((await openConfirmatory(environment, folder)).decision).toEqual(decision);
    }
  });
});

test.each([
  ["positive", {}, {}],
  ["negative", { gain_points: 0, p_value: 1 }, {}],
  ["negative", { gain_points: 9.5 }, {}],
  ["negative", { invalid_rise_points: 5.5 }, {}],
  ["negative", {}, { gain_points: 0 }],
  ["inconclusive", { p_value: 0.125 }, {}],
  ["inconclusive", { gain_points: 2.5, p_value: 1 }, {}],
  ["inconclusive", { operational_error_percent: 1.5, gain_points: -5 }, {}],
  ["inconclusive", {}, { operational_error_percent: 1.5 }],
])("the default rule gives %s for %o and %o, from its borderline", (outcome, first, second) => {
  const edge = {
    gain_points: 10,
    invalid_rise_points: 5,
    operational_error_percent: 1,
    p_value: 0.05,
  };
  const rule = protocolTemplate().decision;
  expect(decide(rule, { ...edge, ...first }, { ...edge, ...second }).outcome).toBe(outcome);
});

test("the best constant guess is the commonest answer, over all tasks and by family", () => {
  const tasks = Object.entries({ a: ["1+1", "2", "5"], b: ["7", "3+4", "4-2"] }).flatMap(
    ([family, expressions]) =>
      expressions.map((expression) =>
        environment.task({ kind: "evaluate", expression }, { family }),
      ),
  );
  expect(bestConstantGuess(environment, tasks)).toEqual({
    response: '```json\n{"answer": 2}\n```',
    pass_rate: 3 / 6,
    pass_rate_by_family: 4 / 6,
  });
});

test("a task past the reference solver's limits is one that no constant guess passes", () => {
  const huge = { kind: "evaluate", expression: "2 ** 100000" };
  const tasks = [{ kind: "evaluate", expression: "1 + 1" }, huge].map((specification) =>
    environment.task(specification, { compile: false }),
  );
  expect(() => environment.reference(huge)).toThrow(/limit|more than/);
  expect(bestConstantGuess(environment, tasks).pass_rate).toBe(1 / 2);
});
