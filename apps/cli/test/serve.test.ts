import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { BINARY, jsonLines, mathcheck, respond, scratchFolder } from "./run.ts";

const write = scratchFolder();
const specification = { kind: "evaluate", expression: "6 * 7" };

async function startServing(inputs = [], env = {}) {
  const child = spawn(process.execPath, [BINARY, "serve", "--port", "0", ...inputs], {
    env: { ...process.env, MATHCHECK_TOKEN: "", ...env },
  });
  onTestFinished(() => child.kill("SIGKILL"));
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  const says = (pattern) => vi.waitUntil(() => pattern.exec(stderr), { timeout: 60_000 });
  const [, url] = await says(/Listening on (\S+)\n/);
  return { child, url, says };
}

test("gives the verdicts of `verify`, to a client with the token", async () => {
  const tasks = write("tasks.jsonl", jsonLines([{ task_id: "six", specification }]));
  const items = [42, 41, "42"].map((guess, id) => ({
    id,
    task_id: "six",
    response: respond(guess),
  }));
  const { url } = await startServing(["--tasks", tasks], { MATHCHECK_TOKEN: "sesame" });
  const post = (headers) =>
    fetch(`${url}/v1/verify`, { method: "POST", headers, body: JSON.stringify({ items }) });
  const { verdicts } = await (await post({ Authorization: "Bearer sesame" })).json();
  const { rows } = await mathcheck(["verify", "--tasks", tasks], { input: jsonLines(items) });
  expect(verdicts).toEqual(rows.map((row) => ({ ...row, duration_ms: expect.any(Number) })));
  expect(verdicts.map(({ reward }) => reward)).toEqual([1, 0, 0]);
  expect((await post({})).status).toBe(401);
});

test("SIGTERM lets an open request finish, and then exits with 0", async () => {
  const { child, url, says } = await startServing();
  const open = request(`${url}/v1/verify`, { method: "POST", headers: { Expect: "100-continue" } });
  await once(open, "continue");
  const exit = once(child, "exit");
  child.kill("SIGTERM");
  await says(/Finishing/);
  open.end(JSON.stringify({ items: [{ specification, response: respond(42) }] }));
  const [response] = await once(open, "response");
  expect(await json(response)).toMatchObject({ verdicts: [{ reward: 1 }] });
  expect(await exit).toEqual([0, null]);
});

test("without Lean it says so, and is not healthy", async () => {
  const { url, says } = await startServing([], { MATHCHECK_HOME: write.folder });
  await says(/mathcheck setup/);
  const response = await fetch(`${url}/health`);
  expect([response.status, (await response.json()).error.code]).toEqual([503, "not_set_up"]);
});

test("a port in use, or an open address without a token, is bad usage", async () => {
  const { port } = new URL((await startServing()).url);
  const env = { MATHCHECK_TOKEN: "" };
  for (const [inputs, cause] of [
    [["--port", port], "EADDRINUSE"],
    [["--host", "0.0.0.0"], "MATHCHECK_TOKEN"],
  ]) {
    const { code, stderr } = await mathcheck(["serve", ...inputs], { env });
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
});
