import { Readable } from "node:stream";
import { createEnvironment } from "@mathcheck/rl-core";
import { createChecker } from "@mathcheck/runner";
import { expect, onTestFinished, test } from "vitest";
import { createService } from "../src/index.ts";

test("a mounted service reads the request when a middleware has used up Node's stream", async () => {
  const checker = createChecker();
  onTestFinished(() => checker.close());
  const service = createService({ environment: createEnvironment({ checker }), checker });
  const specification = { kind: "evaluate", expression: "6 * 7" };
  const items = [{ specification, response: '```json\n{"answer": 42}\n```' }];
  const incoming = Readable.from([Buffer.from(JSON.stringify({ items }))]);
  const body = Buffer.concat(await incoming.toArray());
  const request = new Request("http://localhost/v1/verify", { method: "POST", body });
  const reply = await service.fetch(request, { incoming });
  expect(await reply.json()).toMatchObject({ verdicts: [{ reward: 1 }] });
});
