import { MathCheckError } from "@mathcheck/rl-core";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";

/** Throw this to end a request with `{"error": {code, message}}`. */
export function refusal(
  status: ContentfulStatusCode,
  code: string,
  message: string,
  headers?: Record<string, string>,
): HTTPException {
  const res = Response.json({ error: { code, message } }, { status, headers });
  return new HTTPException(status, { res, message });
}

export function responseToError(error: unknown): Response {
  if (error instanceof HTTPException) return error.getResponse();
  // Faults of the checker come as verdicts, so what is thrown is a fault of the request.
  if (error instanceof MathCheckError) return refusal(400, error.code, error.message).getResponse();
  console.error(error);
  return refusal(500, "internal_error", String(error)).getResponse();
}
