import { setTimeout as delay } from "node:timers/promises";
import { type Environment, type Verdict, type z } from "@mathcheck/rl-core";
import { scoreRow } from "../scoring.ts";
import type { healthResponse } from "./schemas.ts";

export type Health = z.infer<typeof healthResponse>;

const PATIENCE_MS = 60_000;
const EXPECTED = ["checked_success", "mathematical_rejection"];

/** Each probe is a question that Lean has not seen, so no cache answers. Callers share a probe. */
export function createHealthProbe(environment: Environment): () => Promise<Health> {
  // Far from any task that a user has sent, yet within the least useful limits.
  let serial = Math.floor(Math.random() * 2 ** 30);
  let running: Promise<Health> | undefined;
  return async () => {
    running ??= probe(environment, serial++).finally(() => (running = undefined));
    const patience = new AbortController();
    const late = failure("checker_timeout", `Lean did not answer within ${PATIENCE_MS} ms`);
    try {
      return await Promise.race([running, delay(PATIENCE_MS, late, { signal: patience.signal })]);
    } finally {
      patience.abort();
    }
  };
}

async function probe(environment: Environment, value: number): Promise<Health> {
  const specification = { kind: "evaluate", expression: String(value) };
  const ask = (answer: number): Promise<Verdict> => {
    const rollout = { specification, response: `\`\`\`json\n{"answer": ${answer}}\n\`\`\`` };
    return scoreRow(environment, { labels: {}, rollout }, "the probe");
  };
  const verdicts = await Promise.all([ask(value), ask(value + 1)]);
  const odd = verdicts.find(({ status }, index) => status !== EXPECTED[index]);
  if (!odd) return { ok: true };
  return failure(odd.reason, odd.diagnostics.join(" ") || `the probe's verdict is ${odd.status}`);
}

function failure(code: string, message: string): Health {
  return { ok: false, error: { code, message } };
}
