import type { Readable } from "node:stream";
import { type Json, JsonError, type z } from "@mathcheck/rl-core";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { tryJson } from "../json.ts";
import type { Ticket } from "./admission.ts";
import { refusal } from "./refusal.ts";

/** Node's server hands over its own request too. */
export interface ServiceEnv {
  readonly Bindings: { readonly incoming?: Readable };
}

/** Reads a body, and stops as soon as it is known not to fit. */
export async function readBody(context: Context<ServiceEnv>, ticket: Ticket): Promise<Buffer> {
  ticket.holdBytes(Number(context.req.header("content-length")) || 0);
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of chunksOf(context)) {
      ticket.holdBytes((size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof HTTPException) throw error;
    throw refusal(400, "invalid_request", `the body broke off: ${String(error)}`);
  }
  return Buffer.concat(chunks);
}

/** Left open, so that a refusal can be sent. Node's own stream is much cheaper than a web stream. */
function chunksOf({ env, req }: Context<ServiceEnv>): AsyncIterable<Uint8Array> | [] {
  // Where the service is mounted, a middleware may have read that stream already.
  if (env.incoming?.readableDidRead === false)
    return env.incoming.iterator({ destroyOnReturn: false });
  return req.raw.body?.values({ preventCancel: true }) ?? [];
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
