import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEnvironment } from "@mathcheck/rl-core";
import { createChecker } from "@mathcheck/runner";
import { expect, test } from "vitest";
import { leanEnvironment } from "../../rl-core/test/support.ts";
import { startEndpoint } from "../../sampling/test/endpoint.ts";
import { buildReport, evaluate } from "../src/index.ts";
import { answerBook, FAMILIES, readLines, scratch } from "./support.ts";

const environment = leanEnvironment();
const tasks = [...environment.generate({ families: FAMILIES, perFamily: 2 })];
const book = answerBook(environment, tasks);

async function bench(script, common = {}) {
  const endpoint = await startEndpoint((request) => script(book.get(request.prompt), request));
  const out = scratch()("run");
  const settings = { environment, tasks, baseUrl: endpoint.url, model: "m", out, backoffMs: 1 };
  const run = (options = {}) => evaluate({ ...settings, ...common, ...options });
  return { endpoint, out, run, records: () => readLines(join(out, "records.jsonl")) };
}

test("a model's failures count against it, and the provider's are left out", async () => {
  let healthy = false;
  const { run, records, endpoint, out } = await bench(({ place, right, wrong }) => {
    const cut = { text: right, finish_reason: "length" };
    const faults = [{ status: 429 }, { status: 500 }, { body: "" }, { hang: "headers" }];
    return [right, wrong, "", cut, ...(healthy ? [] : faults)][place] ?? right;
  });
  const summary = await run({ retries: 1, timeoutMs: 1000 });
  expect(summary).toMatchObject({ rollouts: 8, judged: 4, pass_rate: 0.25, calls: 12, retries: 4 });
  expect(JSON.parse(readFileSync(join(out, "summary.json"), "utf8"))).toEqual(summary);
  const byTask = tasks.map(({ task_id }) => records().find((it) => it.task_id === task_id));
  expect(byTask.map(({ status, reason, reward }) => `${status} ${reason} ${reward}`)).toEqual([
    "checked_success obligation_holds 1",
    "mathematical_rejection obligation_fails 0",
    "invalid_input empty_response 0",
    "truncated token_limit 0",
    "provider_error http_429 null",
    "provider_error http_500 null",
    "provider_error empty_reply null",
    "provider_error timeout null",
  ]);

  healthy = true;
  const resumed = await run({ resume: true });
  expect(resumed).toMatchObject({ rollouts: 8, pass_rate: 5 / 8, statuses: { provider_error: 0 } });
  expect([endpoint.requests.length, records().length]).toEqual([16, 12]);
  expect((await buildReport([out]))[0].sample).toHaveLength(8);
});

test("a checker's failure is left out, and a resume judges the saved reply with no call", async () => {
  const checker = createChecker();
  const { run, endpoint } = await bench(async ({ right }) => (await checker.close(), right));
  const broken = createEnvironment({ checker, cacheSize: 0 });
  const summary = await run({ environment: broken });
  expect(summary).toMatchObject({ pass_rate: null, statuses: { operational_error: 8 } });
  await expect(run({ environment: broken, resume: true })).rejects.toThrow(
    "checker is not working",
  );
  expect(await run({ resume: true })).toMatchObject({ rollouts: 8, pass_rate: 1 });
  expect(endpoint.requests).toHaveLength(8);
});

test("sends the prompt last and verbatim, a new seed for each rollout, and few calls at once", async () => {
  const { run, endpoint } = await bench(({ right }) => ({ text: right, delayMs: 20 }));
  const options = { rollouts: 2, concurrency: 3, system: "Be brief.", decoding: { seed: 5 } };
  expect(await run({ ...options, tasks: [...tasks, tasks[0]] })).toMatchObject({
    rollouts: 18,
    tasks: 8,
  });
  const own = endpoint.requests.filter(({ prompt }) => prompt === tasks[0].prompt);
  expect(own.map(({ body }) => body.seed).sort()).toEqual([5, 6, 7, 8]);
  expect(own[0].body.messages[0]).toEqual({ role: "system", content: "Be brief." });
  expect(endpoint.mostAtOnce).toBeLessThanOrEqual(3);
});

test("never overwrites, and refuses to resume with other settings", async () => {
  const { run, records, endpoint } = await bench(({ right }) => right);
  await run();
  await expect(run()).rejects.toThrow("never overwritten");
  for (const change of [
    { model: "other" },
    { rollouts: 2 },
    { decoding: { temperature: 1 } },
    { tasks: tasks.slice(1) },
    { tasks: tasks.map((task) => ({ ...task, prompt: "Hint: 3" })) },
  ]) {
    await expect(run({ resume: true, ...change })).rejects.toThrow("the settings differ");
  }
  const path = scratch();
  path("summary.json", "mine");
  await expect(run({ out: path("") })).rejects.toThrow("never overwritten");
  await run({ resume: true, concurrency: 1 });
  expect([records().length, endpoint.requests.length]).toEqual([8, 8]);
});

test("the ceiling on calls counts retries, and holds across resumes until it is raised", async () => {
  const { run, endpoint, out } = await bench(
    ({ right }, { index }) => (index < 3 ? { status: 500 } : right),
    { rollouts: 4, resume: true },
  );
  expect(await run({ ceilings: { calls: 10 } })).toMatchObject({
    complete: false,
    stopped: "calls_ceiling",
  });
  expect(await run()).toMatchObject({ calls: 10, rollouts: 7 });
  expect(endpoint.requests).toHaveLength(10);
  expect((await buildReport([out]))[0].warnings).toEqual([
    "The run is incomplete: 7 of 32 rollouts.",
  ]);
  expect(await run({ ceilings: { calls: 35 } })).toMatchObject({ complete: true, rollouts: 32 });
});

test.each([
  ["reports its usage", { prompt_tokens: 0, completion_tokens: 50 }, 19],
  ["reports none", null, 10],
])("the ceiling on spend holds under concurrency when the endpoint %s", async (_, usage, calls) => {
  // A call costs up to USD 0.10.
  const prices = { input: 0, output: 1000 };
  const common = { rollouts: 8, prices, resume: true, ceilings: { usd: 1 } };
  const { run, endpoint, out } = await bench(({ right }) => ({ text: right, usage }), common);
  await expect(run()).rejects.toThrow("token limit");
  expect(existsSync(out)).toBe(false);
  for (let session = 0; session < 2; session++) {
    const summary = await run({ decoding: { max_tokens: 100 } });
    expect(summary).toMatchObject({
      stopped: "usd_ceiling",
      rollouts: calls,
      usd: usage ? 0.95 : 1,
    });
  }
  expect(endpoint.requests).toHaveLength(calls);
});

test("the ceiling on time ends hanging calls, and is not reset by a resume", async () => {
  const { run, endpoint } = await bench(() => ({ hang: "headers" }), { resume: true });
  const summary = await run({ ceilings: { minutes: 0.01 } });
  expect(summary).toMatchObject({ stopped: "minutes_ceiling", rollouts: 0, pass_rate: null });
  expect(await run()).toMatchObject({ stopped: "minutes_ceiling", calls: summary.calls });
  expect(endpoint.requests.length).toBeLessThanOrEqual(8);
});

test("gives up on an endpoint that refuses everything", async () => {
  const { run } = await bench(() => ({ status: 401 }));
  const summary = await run({ rollouts: 100, concurrency: 4 });
  expect(summary.stopped).toBe("provider_failing");
  expect(summary.calls).toBeLessThan(105);
});
