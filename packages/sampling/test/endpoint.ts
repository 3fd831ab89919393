import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

/**
 * A chat endpoint on loopback, closed when the test ends. `script` gets each request, as
 * `{ index, prompt, body, headers }`, and gives (or promises) one of:
 *
 * - a string: the reply;
 * - `{ text, finish_reason?, usage?, delayMs? }`;
 * - `{ status?, headers?, body }`: any response, with `body` as text or as JSON;
 * - `{ hang: "headers" | "body" }`, or `{ drop: true }`.
 */
export async function startEndpoint(script) {
  const endpoint = { url: "", requests: [], mostAtOnce: 0 };
  let open = 0;
  const server = createServer(async (incoming, response) => {
    endpoint.mostAtOnce = Math.max(endpoint.mostAtOnce, ++open);
    response.on("close", () => open--);
    const body = await json(incoming).catch(() => undefined);
    if (!body || incoming.url !== "/v1/chat/completions") return response.writeHead(404).end();
    const { requests } = endpoint;
    const prompt = body.messages.at(-1).content;
    const request = { index: requests.length, prompt, body, headers: incoming.headers };
    requests.push(request);
    const step = await script(request);
    await send(response, typeof step === "string" ? { text: step } : step);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  endpoint.url = `http://127.0.0.1:${server.address().port}/v1`;
  return Object.assign(endpoint, { close });
}

async function send(response, step) {
  if (step.delayMs) await sleep(step.delayMs);
  if (step.drop) return response.destroy();
  if (step.hang === "headers") return;
  response.writeHead(step.status ?? 200, { "content-type": "application/json", ...step.headers });
  if (step.hang === "body") return response.write('{"choices": [');
  const body = "text" in step ? completion(step) : (step.body ?? "");
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

function completion({ text, finish_reason = "stop", usage = USAGE }) {
  const message = { role: "assistant", content: text };
  return { object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage };
}

const USAGE = { prompt_tokens: 100, completion_tokens: 10 };
