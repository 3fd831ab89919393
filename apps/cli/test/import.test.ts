import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { startEndpoint } from "../../../packages/sampling/test/endpoint.ts";
import { BINARY, jsonLines, mathcheck, scratchFolder } from "./run.ts";

const EXAMPLE = join(import.meta.dirname, "../../../examples/gsm8k");
const SOURCE = ["--dataset", "toy", "--revision", "r1", "--split"];
const REPLY = JSON.stringify({ specification: { kind: "evaluate", expression: "987 * 654" } });
const write = scratchFolder();
const at = (...path) => join(write.folder, ...path);

const raw = write(
  "raw.jsonl",
  jsonLines(
    ["A", "B", "C"].map((name) => ({ question: `${name}: 987 times 654?`, answer: "#### 645498" })),
  ),
);
const exported = await mathcheck(["import", "export", raw, ...SOURCE, "test"]);
const questions = write("questions.jsonl", exported.stdout);
const formalising = (url, journal, ...more) => [
  ...["import", "formalise", questions, "--base-url", url, "--model", "m"],
  ...["--journal", at(journal), "--retries", "0", ...more],
];

it("takes the GSM8K example from its raw file to verdicts, by its README's commands", async () => {
  cpSync(EXAMPLE, at("example"), { recursive: true });
  const [, commands] = /```sh\n(.*?)```/s.exec(readFileSync(join(EXAMPLE, "README.md"), "utf8"));
  const script = `mathcheck() { "$NODE" "$BINARY" "$@"; }\n${commands}`;
  const { stdout, stderr } = await promisify(execFile)("sh", ["-ec", script], {
    cwd: at("example"),
    env: { ...process.env, NODE: process.execPath, BINARY },
  });
  expect(stderr).toContain("22 of 25 questions admitted");
  const verdicts = stdout.trim().split("\n");
  expect(verdicts.map((line) => JSON.parse(line).status)).toEqual([
    ...Array(3).fill("checked_success"),
    "mathematical_rejection",
    "invalid_input",
  ]);
  const manifest = JSON.parse(readFileSync(at("example/tasks/manifest.json"), "utf8"));
  expect(manifest.fidelity).toMatchObject({ no_independent_check: 22, reviewed_by_a_person: 0 });
  const excluded = manifest.questions.filter(({ outcome }) => outcome === "excluded");
  expect(excluded.map(({ index }) => index)).toEqual([0, 4, 19]);
});

it("exports no solution, and no test question for training", async () => {
  expect(exported.rows.map(({ role }) => role)).toEqual(Array(3).fill("evaluation"));
  expect(exported.stdout + exported.stderr).not.toContain("645498");
  const refused = await mathcheck(["import", "export", raw, ...SOURCE, "test", "--role=training"]);
  expect(refused).toMatchObject({ code: 2, stdout: "" });
});

it("resumes after a kill and after a failure, and admits only once Lean is there", async () => {
  const dying = await startEndpoint(({ index }) => {
    if (index < 3) return REPLY;
    child.kill("SIGKILL");
    return { drop: true };
  });
  const child = spawn(process.execPath, [
    BINARY,
    ...formalising(dying.url, "j", "--concurrency=1"),
  ]);
  await once(child, "close");

  const flaky = await startEndpoint(({ prompt }) =>
    prompt.includes("C: 987") ? { status: 503, body: "busy" } : REPLY,
  );
  const partial = await mathcheck(formalising(flaky.url, "j", "--resume"));
  expect(partial).toMatchObject({ code: 1, stderr: expect.stringMatching(/--resume.*503/s) });
  expect([flaky.requests.length, partial.rows.length]).toEqual([3, 4]);

  const mended = await startEndpoint(() => REPLY);
  const whole = await mathcheck(formalising(mended.url, "j", "--resume"));
  expect([whole.code, mended.requests.length, whole.rows.length]).toEqual([0, 2, 6]);

  const admitting = ["import", "admit", questions, write("s", whole.stdout), "--out", at("out")];
  const unchecked = await mathcheck(admitting, { env: { MATHCHECK_HOME: at("empty") } });
  expect(unchecked).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^mathcheck: admission/),
  });
  expect(existsSync(at("out"))).toBe(false);
  expect((await mathcheck(admitting)).code).toBe(0);
  expect(readFileSync(at("out/evaluation.jsonl"), "utf8").trim().split("\n")).toHaveLength(3);
});

it("does not send one endpoint's key to the other", async () => {
  const [one, two] = [await startEndpoint(() => REPLY), await startEndpoint(() => REPLY)];
  const command = formalising(one.url, "keys", "--second-base-url", two.url);
  const env = { OPENAI_API_KEY: "first-test-key", OTHER_KEY: "second-test-key" };
  expect((await mathcheck(command, { env })).code).toBe(2);
  await mathcheck([...command, "--second-api-key-env", "OTHER_KEY"], { env });
  expect([one, two].map(({ requests }) => requests[0].headers.authorization)).toEqual([
    "Bearer first-test-key",
    "Bearer second-test-key",
  ]);
});
