import { request as httpRequest } from "node:http";
import { Validator } from "@seriousme/openapi-schema-validator";
import { indexTasks } from "@mathcheck/rl-core";
import { describe, expect, test, vi } from "vitest";
import { serve } from "../src/index.ts";
import * as schemas from "../src/service/schemas.ts";
import {
  column,
  constant,
  controlledEnvironment,
  hold,
  respond,
  rightRow,
  serviceForTest,
} from "./support.ts";

const statuses = ({ json }) => json.verdicts.map(({ status }) => status);
const taskLine = `${JSON.stringify({ specification: constant(1), prompt: "é€" })}\n`;
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });

describe("/v1/verify", () => {
  test("takes a task in every form, and keeps big integers", async () => {
    const task = controlledEnvironment().environment.task(constant(6));
    const { post } = await serviceForTest({ tasks: indexTasks([task]) });
    const response = respond(6);
    const rows = [
      { specification: JSON.stringify(constant(6)), response, answer: "an ignored key" },
      { answer: column(constant(6), "reasoning"), response: `So:\n${response}` },
      { task_id: task.task_id, response },
      JSON.stringify(rightRow(6)),
      { id: "BIG", specification: { kind: "cube_root", cube: 216 }, response },
    ];
    const body = JSON.stringify({ items: rows }).replace('"BIG"', "9007199254740993");
    const reply = await post("/v1/verify", `\uFEFF${body}`);
    expect(statuses(reply)).toEqual(rows.map(() => "checked_success"));
    expect(reply.text).toContain('"id":9007199254740993');
    expect(schemas.verifyResponse.parse(reply.json)).toEqual(reply.json);
  });

  test.each([
    "null",
    "[]",
    '"text"',
    '{"response": 5, "specification": {}}',
    '{"response": "", "specification": {"kind": "evaluate", "kind": "evaluate"}}',
    `{"deep": ${"[".repeat(9999)}${"]".repeat(9999)}}`,
    JSON.stringify({ answer: column(constant(1), "strict"), format: "reasoning", response: "" }),
  ])("a bad row fails alone (%#)", async (bad) => {
    const { post } = await serviceForTest();
    const good = JSON.stringify(rightRow(1));
    const reply = await post("/v1/verify", `{"items": [${good}, ${bad}, ${good}]}\n`);
    expect(statuses(reply)).toEqual(["checked_success", "unsupported_task", "checked_success"]);
    expect(reply.json.verdicts[1].diagnostics[0]).toMatch(/^items\[1\]/);
  });

  test.each(["", "{", "[]", '{"items": 3}', '{"items": [], "items": []}'])(
    "the body %j is a 400",
    async (body) => {
      const { status, json } = await (await serviceForTest()).post("/v1/verify", body);
      expect([status, json.error.code]).toEqual([400, "invalid_request"]);
    },
  );

  test("concurrent requests share batches", async () => {
    const { verify, checker } = await serviceForTest();
    const before = checker.status().batches;
    const replies = await Promise.all(Array.from({ length: 300 }, (_, n) => verify([rightRow(n)])));
    expect(new Set(replies.flatMap(statuses))).toEqual(new Set(["checked_success"]));
    expect(checker.status().batches - before).toBeLessThan(300);
  });

  test("an operational error is retried once, and counted if it stands", async () => {
    const { verify, request, control } = await serviceForTest();
    control.failures = 3;
    expect(statuses(await verify([rightRow(1)]))).toEqual(["operational_error"]);
    expect(statuses(await verify([rightRow(1)]))).toEqual(["checked_success"]);
    const { text } = await request("/metrics");
    expect(text).toContain('verdicts_total{status="operational_error",stage="internal"} 1\n');
    expect(text).toContain('verdicts_total{status="checked_success",stage="verified"} 1\n');
    expect(text).toContain('_count{route="/v1/verify",code="200"} 2\n');
  });
});

describe("bounds", () => {
  test("what can never fit is a 413, whether or not its length is declared", async () => {
    const { post, verify, request } = await serviceForTest({ maxBodyBytes: 999, maxQueueRows: 2 });
    const body = new Blob([" ".repeat(1000)]).stream();
    const replies = [
      await post("/v1/verify", " ".repeat(1000)),
      await request("/v1/verify", { method: "POST", body, duplex: "half" }),
      await verify([1, 2, 3].map(rightRow)),
      await post("/v1/tasks", { count: 3 }),
      await post("/v1/dataset/file", taskLine.repeat(3)),
      await post("/v1/dataset/file", taskLine.repeat(2)),
      await verify([1, 2].map(rightRow)),
    ];
    expect(replies.map(({ status }) => status)).toEqual([413, 413, 413, 413, 413, 200, 200]);
  });

  test.each([{ "Content-Length": 5 }, {}])(
    "an abandoned upload frees its room (%j)",
    async (headers) => {
      const { url, request } = await serviceForTest();
      const held = async () => !(await request("/metrics")).text.includes("queue_bytes 0\n");
      const upload = httpRequest(`${url}/v1/verify`, { method: "POST", headers });
      upload.on("error", () => {}).write("{");
      await until(held);
      upload.destroy();
      await expect.poll(held, { timeout: 60_000 }).toBe(false);
    },
  );

  test.each([{ maxQueueRows: 1 }, { maxBodyBytes: 150, maxQueueBytes: 150 }])(
    "a full queue (%j) is a 429 until there is room",
    async (bounds) => {
      const { verify, control } = await serviceForTest(bounds);
      const release = hold(control);
      const first = verify([rightRow(1)]);
      await until(() => control.checks > 0);
      const { status, headers } = await verify([rightRow(2)]);
      release();
      expect([status, headers.get("retry-after")]).toEqual([429, "1"]);
      expect((await first).status).toBe(200);
      expect((await verify([rightRow(2)])).status).toBe(200);
    },
  );
});

describe("access", () => {
  test.each(["0.0.0.0", "::", ""])("the address %j is refused without a token", async (host) => {
    await expect(serve({ ...controlledEnvironment(), host })).rejects.toThrow("MATHCHECK_TOKEN");
  });

  test("a token guards every route but /health", async () => {
    const { request, verify } = await serviceForTest({ token: "sesame" });
    const replies = await Promise.all([
      ...["/health", "/metrics", "/v1/info", "/openapi.json"].map((path) => request(path)),
      verify([]),
      verify([], { Authorization: "Bearer guess" }),
      verify([], { Authorization: "Bearer sesame" }),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([200, 401, 401, 401, 401, 401, 200]);
  });

  test("a token that no client could send is refused at the start", async () => {
    await expect(serve({ ...controlledEnvironment(), token: "two words" })).rejects.toThrow(
      "token",
    );
  });

  test("without a token, a web page is kept out", async () => {
    const { verify, url } = await serviceForTest();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect((await verify([], { Origin: "null" })).status).toBe(403);
  });
});

test("health is true only while Lean answers, whatever is cached", async () => {
  const { request, control } = await serviceForTest();
  expect(await request("/health")).toMatchObject({ status: 200, json: { ok: true } });
  control.failures = Infinity;
  expect(await request("/health")).toMatchObject({ status: 503, json: { ok: false } });
  control.failures = 0;
  expect((await request("/health")).status).toBe(200);
});

test("closing lets an open request finish, and takes no new one", async () => {
  const { verify, request, control, close } = await serviceForTest();
  const release = hold(control);
  const open = verify([rightRow(1)]);
  await until(() => control.checks > 0);
  const closed = close();
  await expect(request("/v1/info")).rejects.toThrow();
  release();
  expect(statuses(await open)).toEqual(["checked_success"]);
  await closed;
});

test("generated tasks are the library's own, and a bad selection is a 400", async () => {
  const { post, environment } = await serviceForTest();
  const selection = { families: ["bounded_minimum"], level: 2, seed: 5, format: "reasoning" };
  const { json } = await post("/v1/tasks", { ...selection, per_family: 3 });
  expect(json.tasks).toEqual([...environment.generate({ ...selection, perFamily: 3 })]);
  expect(schemas.tasksResponse.parse(json)).toEqual(json);
  const dataset = (await post("/v1/dataset", selection)).json;
  expect(schemas.datasetResponse.parse(dataset)).toEqual(dataset);
  for (const bad of [{ families: ["nonesuch"] }, { level: 99 }, { perFamily: 1 }]) {
    expect((await post("/v1/tasks", bad)).status).toBe(400);
  }
});

test("`exclude` takes digests, and refuses what would exclude nothing", async () => {
  const { post } = await serviceForTest();
  const selection = { families: ["bounded_sum"], count: 1 };
  const [task] = (await post("/v1/tasks", selection)).json.tasks;
  const without = (name) => post("/v1/tasks", { ...selection, exclude: [name] });
  expect((await without(task.specification_digest)).json.tasks[0].task_id).not.toBe(task.task_id);
  expect((await without(task.task_id)).json.error.message).toMatch("exclude.0: expected a digest");
});

test("the families marked as default are those drawn when none is named", async () => {
  const { request, post } = await serviceForTest();
  const { families } = (await request("/v1/info")).json;
  const { tasks } = (await post("/v1/tasks", { per_family: 1 })).json;
  const marked = families.filter((family) => family.default).map(({ name }) => name);
  expect(tasks.map(({ family }) => family)).toEqual(marked);
  expect(marked.length).toBeLessThan(families.length);
});

test("a long task file is read whole, and one with no tasks is refused", async () => {
  const { post } = await serviceForTest();
  const { rows } = (await post("/v1/dataset/file", taskLine.repeat(5000))).json;
  expect(rows.map(({ prompt }) => prompt)).toEqual(Array(5000).fill("é€"));
  expect((await post("/v1/dataset/file", "\n")).json.error.message).toMatch("has no tasks");
});

test("a task on which the solver gives up has that as its problem", async () => {
  const { post } = await serviceForTest();
  const specification = { kind: "witness", expression: "answer * answer == 2", shape: [] };
  const { status, json } = await post("/v1/validate", { specification });
  expect([status, json.problem]).toEqual([200, expect.stringContaining("gave up")]);
});

test("the OpenAPI document is valid, and each of its routes exists", async () => {
  const { request } = await serviceForTest();
  const { json: document } = await request("/openapi.json");
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, { responses }] of Object.entries(operations)) {
      const { status } = await request(path, { method });
      expect(Object.keys(responses), path).toContain(String(status));
    }
  }
  const { json: info } = await request("/v1/info");
  expect(schemas.infoResponse.parse(info)).toEqual(info);
});

describe("NeMo Gym", () => {
  const gymRow = (task, text) => ({
    ...task,
    responses_create_params: { input: [{ role: "user", content: "?" }], temperature: 0.7 },
    response: {
      output: [
        { type: "reasoning", content: [{ type: "reasoning_text", text: respond(0) }] },
        { type: "message", role: "assistant", content: [{ type: "output_text", text }] },
      ],
    },
  });
  const cube = { kind: "cube_root", cube: 8 };

  test.each([
    [{ answer: column(cube, "reasoning") }, `So:\n${respond(2)}`, 1],
    [{ answer: column(cube, "strict") }, `So:\n${respond(2)}`, 0],
    [{ specification: cube }, respond(3), 0],
    [{ verifier_metadata: { specification: cube } }, respond(2), 1],
  ])("%j with %j is echoed beside the reward %i", async (task, text, reward) => {
    const { post } = await serviceForTest();
    expect((await post("/seed_session", task)).json).toEqual({});
    const row = gymRow(task, text);
    expect((await post("/verify", row)).json).toMatchObject({ ...row, reward });
  });

  test("an environment server gets its session's id back, and a cookie", async () => {
    const { post } = await serviceForTest();
    const session = { resources_session_id: "resources-session-1" };
    const request = { ...session, episode_id: { rollout_id: "0-0", attempt: 0 } };
    const seeded = await post("/seed_session", { ...request, task_data: { specification: cube } });
    expect(seeded.json).toEqual(session);
    expect(seeded.headers.getSetCookie()).toHaveLength(1);
    expect((await post("/close_session", request)).json).toEqual(session);
    expect((await post("/seed_session", "")).json).toEqual({});
  });

  test("a verdict that is not about the model is an error, with no reward", async () => {
    const { post, control } = await serviceForTest();
    const unsupported = await post("/verify", gymRow({}, respond(2)));
    control.failures = 2;
    const undecided = await post("/verify", gymRow({ specification: cube }, respond(2)));
    expect([unsupported.status, undecided.status]).toEqual([422, 503]);
    expect([unsupported.json.reward, undecided.json.reward]).toEqual([undefined, undefined]);
  });
});
