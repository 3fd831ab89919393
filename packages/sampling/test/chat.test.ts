import { afterEach, expect, test, vi } from "vitest";
import { createChatClient } from "../src/index.ts";
import { startEndpoint } from "./endpoint.ts";

const MESSAGES = [{ role: "user", content: "2 + 2?" }];
const KEY = "sk-test/0123456789+abcdef";

afterEach(() => vi.unstubAllEnvs());

async function ask(steps, options = {}, settings = {}) {
  const endpoint = await startEndpoint(({ index }) => steps[index] ?? steps.at(-1));
  const chat = createChatClient({ baseUrl: endpoint.url, model: "m", backoffMs: 1, ...options });
  return { result: await chat.complete(MESSAGES, settings), requests: endpoint.requests };
}

test("sends the messages and decoding, and no key when there is none", async () => {
  vi.stubEnv("OPENAI_API_KEY", "");
  const { result, requests } = await ask(["4"], {}, { decoding: { temperature: 0 } });
  const usage = { prompt_tokens: 100, completion_tokens: 10 };
  expect(result).toEqual({ ok: true, text: "4", finish_reason: "stop", usage, calls: 1 });
  expect(requests[0].body).toEqual({ model: "m", messages: MESSAGES, temperature: 0 });
  expect(requests[0].headers.authorization).toBeUndefined();
});

test.each([
  ["a 429", { status: 429 }, "http_error"],
  ["a 500", { status: 500 }, "http_error"],
  ["a hang before the headers", { hang: "headers" }, "timeout"],
  ["a hang in the body", { hang: "body" }, "timeout"],
  ["a dropped connection", { drop: true }, "connection"],
  ["an empty body", { body: "" }, "empty_reply"],
  ["no choices", { body: { choices: [] } }, "empty_reply"],
  ["no content", { text: null }, "empty_reply"],
  ["no text and no reason for its end", { text: "", finish_reason: null }, "empty_reply"],
  ["an overload", { text: "4", finish_reason: "insufficient_system_resource" }, "cut_short"],
  ["a reply that the provider aborted", { text: "4", finish_reason: "abort" }, "cut_short"],
])("retries %s, counts the calls and types the failure", async (_, step, reason) => {
  const timeoutMs = step.hang ? 200 : undefined;
  const { result } = await ask([step], { retries: 1, timeoutMs });
  expect(result).toMatchObject({ ok: false, reason, calls: 2 });
});

test("an empty or cut-off text is the model's reply", async () => {
  expect((await ask([""])).result).toMatchObject({ ok: true, text: "" });
  const { result } = await ask([{ text: null, finish_reason: "length", usage: null }]);
  expect(result).toMatchObject({ ok: true, text: "", finish_reason: "length", usage: null });
});

test("does not retry a refusal, or follow a redirect", async () => {
  for (const status of [401, 307]) {
    const { result } = await ask([{ status, headers: { location: "/v1/chat/completions" } }, "4"]);
    expect(result).toMatchObject({ ok: false, http_status: status, calls: 1 });
  }
});

test("waits as long as Retry-After asks", async () => {
  const started = performance.now();
  const { result } = await ask([{ status: 429, headers: { "retry-after": "1" } }, "4"]);
  expect(result).toMatchObject({ text: "4", calls: 2 });
  expect(performance.now() - started).toBeGreaterThan(990);
});

test("a meter can refuse a retry, and a signal ends a hang", async () => {
  const seen = [];
  const meter = async () => (seen.length < 2 ? (attempt) => seen.push(attempt) : undefined);
  const { result, requests } = await ask([{ status: 500 }], { retries: 9 }, { meter });
  expect([result.reason, result.calls, requests.length]).toEqual(["stopped", 2, 2]);
  const hung = await ask([{ hang: "body" }], {}, { signal: AbortSignal.timeout(100) });
  expect(hung.result.reason).toBe("stopped");
});

test("sends the key, and hides every echo of it", async () => {
  vi.stubEnv("MY_KEY", KEY);
  const echo = `bad key ${KEY} in ?key=${encodeURIComponent(KEY)}`;
  for (const step of [{ status: 401, body: { error: { message: echo } } }, { body: echo }, echo]) {
    const { result, requests } = await ask([step], { keyVariable: "MY_KEY" });
    expect(requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(JSON.stringify(result)).not.toContain("0123456789");
  }
});

test("a key of digits alone does not alter an answer", async () => {
  vi.stubEnv("MY_KEY", "12345678");
  const { result } = await ask(['{"answer": 123456789}'], { keyVariable: "MY_KEY" });
  expect(result.text).toBe('{"answer": 123456789}');
});

test("OpenAI's other variables go only where OPENAI_API_KEY goes", async () => {
  vi.stubEnv("OPENAI_ORG_ID", "private-organisation");
  vi.stubEnv("OPENAI_PROJECT_ID", "private-project");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Gateway: private-token\nAuthorization: private-key");
  vi.stubEnv("MY_KEY", KEY);
  const headersWith = async (options) => (await ask(["4"], options)).requests[0].headers;

  vi.stubEnv("OPENAI_API_KEY", "");
  expect(JSON.stringify(await headersWith({}))).not.toContain("private");
  vi.stubEnv("OPENAI_API_KEY", "private-default-key");
  const elsewhere = await headersWith({ keyVariable: "MY_KEY" });
  expect(JSON.stringify(elsewhere)).not.toContain("private");
  expect(elsewhere.authorization).toBe(`Bearer ${KEY}`);
  expect(await headersWith({})).toMatchObject({ "openai-project": "private-project" });
});

test.each([
  { baseUrl: "" },
  { baseUrl: `http://user:${encodeURIComponent(KEY)}@127.0.0.1/v1` },
  { baseUrl: "http://127.0.0.1/v1?key=0123456789" },
  { baseUrl: `http://127.0.0.1/${KEY}/v1` },
  { baseUrl: "http://127.0.0.1/v1", keyVariable: KEY },
])("refuses %o without repeating the secret", (options) => {
  vi.stubEnv("OPENAI_API_KEY", KEY);
  expect(() => createChatClient({ model: "m", ...options })).toThrow(/^(?!.*0123456789).*$/);
});
