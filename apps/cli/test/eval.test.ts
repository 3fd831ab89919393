import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEnvironment } from "@mathcheck/rl-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { answerBook, FAMILIES, readLines } from "../../../packages/experiments/test/support.ts";
import { startEndpoint } from "../../../packages/sampling/test/endpoint.ts";
import { BINARY, jsonLines, mathcheck, scratchFolder } from "./run.ts";

const write = scratchFolder();
const environment = createEnvironment();
const tasks = [...environment.generate({ families: FAMILIES, perFamily: 5 })];
const book = answerBook(environment, tasks);
const taskFile = write("tasks.jsonl", jsonLines(tasks));

async function bench(name, script) {
  const { url, requests } = await startEndpoint((it) => script(book.get(it.prompt), it));
  const out = join(write.folder, name);
  const inputs = ["eval", "--tasks", taskFile, "--base-url", url, "--model", "m", "--out", out];
  const summary = () => JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
  return { inputs, out, requests, summary, records: join(out, "records.jsonl") };
}

test("rides out 429s, 500s, hangs and empty replies, writes no key, and is reported", async () => {
  const key = "sk-never-write-this-down";
  const faults = [{ status: 429 }, { status: 500 }, { hang: "headers" }, { body: "" }];
  const { inputs, out, requests, summary, records } = await bench("faults", (task, { index }) => {
    if (task.place === 19) return { status: 401, body: { error: { message: `bad key ${key}` } } };
    return faults[index] ?? (task.place < 10 ? task.right : task.wrong);
  });
  const env = { OPENAI_API_KEY: key, OPENAI_LOG: "debug" };
  const run = await mathcheck([...inputs, "--request-timeout", "3"], { env });
  expect(run).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("1 provider fail"),
  });
  expect(summary()).toMatchObject({ rollouts: 20, pass_rate: 10 / 19, calls: requests.length });
  expect(requests[0].headers.authorization).toBe(`Bearer ${key}`);

  const report = await mathcheck(["report", out]);
  expect(report.stdout).toMatch(/^bounded_count +1 +5 +5 +0 +100\.0%/m);
  const files = readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"));
  expect(files).toHaveLength(5);
  expect([...files, run.stderr, report.stdout].join()).not.toContain(key);

  const { stdout: input } = await mathcheck(["verify", records]);
  const paired = await mathcheck(["report", out, "-", "--json"], { input, cwd: write.folder });
  expect(JSON.parse(paired.stdout).runs[1].comparison).toMatchObject({
    paired_tasks: 19,
    unchanged: 19,
  });
  expect(existsSync(join(write.folder, "report.html"))).toBe(true);
});

test("after kill -9, --resume loses no reply and repeats none", async () => {
  let answering = 25;
  const { inputs, out, requests, summary, records } = await bench(
    "killed",
    ({ right }, { index }) => (index < answering ? right : { hang: "headers" }),
  );
  inputs.push("--rollouts", "3", "--concurrency", "30", "--seed", "0");
  const child = spawn(process.execPath, [BINARY, ...inputs], { stdio: "ignore" });
  onTestFinished(() => child.kill("SIGKILL"));
  // The 55th call starts only when the 25th rollout is recorded.
  await vi.waitFor(() => expect(requests).toHaveLength(55), { timeout: 60_000 });
  const rival = await mathcheck([...inputs, "--resume"]);
  expect(rival).toMatchObject({ code: 2, stderr: expect.stringContaining("another process") });
  child.kill("SIGKILL");
  await once(child, "close");

  // As if it had died in the middle of writing its last record.
  const torn = readFileSync(records, "utf8").slice(0, -100);
  write("killed/records.jsonl", torn);
  appendFileSync(join(out, "calls.jsonl"), '{"event":"res');
  answering = Infinity;
  expect((await mathcheck([...inputs, "--resume"])).code).toBe(0);

  expect(readFileSync(records, "utf8").startsWith(torn.slice(0, torn.lastIndexOf("\n")))).toBe(
    true,
  );
  const ids = readLines(records).map(({ id }) => id);
  expect([ids.length, new Set(ids).size]).toEqual([60, 60]);
  const answered = [...requests.slice(0, 25), ...requests.slice(55)];
  expect(new Set(answered.map(({ prompt, body }) => prompt + body.seed)).size).toBe(60);
  expect(summary()).toMatchObject({ complete: true, rollouts: 60, pass_rate: 1, calls: 90 });
});

test("there is no default endpoint", async () => {
  const { inputs, requests } = await bench("unused", ({ right }) => right);
  const [, url] = inputs.splice(inputs.indexOf("--base-url"), 2);
  const run = await mathcheck(inputs, { env: { OPENAI_BASE_URL: url } });
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining("--base-url") });
  expect(requests).toHaveLength(0);
});
