import { join } from "node:path";
import { createEnvironment, loadPlugin, MathCheckError } from "@mathcheck/rl-core";
import { createChecker } from "@mathcheck/runner";
import { afterAll, onTestFinished } from "vitest";
import { serve } from "../src/index.ts";

const cubes = await loadPlugin(join(import.meta.dirname, "fixtures/cubes.mjs"));
const lean = createChecker();
afterAll(() => lean.close());

export const constant = (value) => ({ kind: "evaluate", expression: String(value) });
export const respond = (answer) => '```json\n{"answer": ' + answer + "}\n```";
export const rightRow = (value) => ({ specification: constant(value), response: respond(value) });
export const column = (specification, format) => JSON.stringify({ specification, format });

/** Real Lean, behind a `control` that counts checks, fails the next few, or holds them up. */
export function controlledEnvironment(options = {}) {
  const control = { checks: 0, failures: 0, gate: undefined };
  const checker = {
    backend: lean.backend,
    fingerprint: "",
    status: () => lean.status(),
    close: async () => {},
    async check(obligation, answer) {
      control.checks++;
      if (control.failures-- > 0) throw new MathCheckError("checker_failed", "the worker crashed");
      await control.gate;
      return lean.check(obligation, answer);
    },
  };
  const environment = createEnvironment({ checker, plugins: [cubes], ...options });
  return { environment, checker, control };
}

/** Holds up every check until the result is called. */
export function hold(control) {
  let release;
  control.gate = new Promise((resolve) => (release = resolve));
  return release;
}

export async function serviceForTest(options = {}) {
  const parts = controlledEnvironment();
  const service = await serve({ ...parts, ...options });
  onTestFinished(() => service.close());
  const request = async (path, init) => {
    const response = await fetch(service.url + path, init);
    const text = await response.text();
    const { status, headers } = response;
    const json = headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
    return { status, headers, text, json };
  };
  const post = (path, body, headers = {}) =>
    request(path, {
      method: "POST",
      headers,
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
  const verify = (items, headers) => post("/v1/verify", { items }, headers);
  return { ...parts, ...service, request, post, verify };
}
