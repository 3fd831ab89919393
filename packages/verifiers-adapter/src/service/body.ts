import { type Json, JsonError, type z } from "@mathcheck/rl-core";
import { HTTPException } from "hono/http-exception";
import { tryJson } from "../json.ts";
import type { Ticket } from "./admission.ts";
import { refusal } from "./refusal.ts";

/** Reads a body, and stops as soon as it is known not to fit. */
export function readBody(request: Request, ticket: Ticket): Promise<Buffer> {
  return collect(request, ticket).catch((error: unknown) => {
    if (error instanceof HTTPException) throw error;
    throw refusal(400, "invalid_request", `the body broke off: ${String(error)}`);
  });
}

async function collect(request: Request, ticket: Ticket): Promise<Buffer> {
  const declared = request.headers.get("content-length");
  if (declared !== null) {
    ticket.holdBytes(Number(declared));
    return Buffer.from(await request.arrayBuffer());
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = request.body as ReadableStream<Uint8Array> | null;
  for await (const chunk of stream?.values({ preventCancel: true }) ?? []) {
    ticket.holdBytes((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function textOf(body: Buffer): string {
  return body.toString().replace(/^\uFEFF/, "");
}

export function jsonOf(body: Buffer): Json {
  return expectJson(tryJson(textOf(body)));
}

export function expectJson(json: Json | JsonError): Json {
  if (!(json instanceof JsonError)) return json;
  throw refusal(400, "invalid_request", `the body is not JSON: ${json.message}`);
}

export function expectShape<T>(schema: z.ZodType<T>, json: unknown): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  throw refusal(400, "invalid_request", `${path.join(".") || "the body"}: ${message}`);
}
