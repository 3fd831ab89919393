import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fenced } from "../job/job.ts";

const COMPLETION = {
  choices: [{ message: { role: "assistant", content: fenced(42) }, finish_reason: "stop" }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
};

/** Gives `use` the URL of a chat endpoint on loopback, whose answer to everything is 42. */
export async function withModel(use: (endpoint: string) => Promise<void>): Promise<void> {
  const server = createServer((request, response) => {
    request.resume();
    response.setHeader("content-type", "application/json").end(JSON.stringify(COMPLETION));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`);
  } finally {
    server.close().closeAllConnections();
  }
}
