import { APIError } from "openai";
import { z } from "zod";

export interface Usage {
  readonly prompt_tokens: number;
  readonly completion_tokens: number;
}

/** What the model wrote, which may be nothing. */
export interface Reply {
  readonly ok: true;
  readonly text: string;
  /** `length` means that the reply was cut off at the token limit. */
  readonly finish_reason: string | null;
  /** Null if the endpoint reports none. */
  readonly usage: Usage | null;
}

/** No reply came. This is never evidence about the model. */
export interface Failure {
  readonly ok: false;
  /** `stopped`: the caller's signal or meter ended the request. */
  readonly reason:
    "http_error" | "timeout" | "connection" | "empty_reply" | "cut_short" | "stopped";
  readonly message: string;
  readonly retryable: boolean;
  readonly http_status?: number;
  readonly retry_after_ms?: number;
}

export type Attempt = Reply | Failure;

const tokens = z.int().nonnegative();
const completion = z.object({
  choices: z.tuple(
    [
      z.object({
        message: z.looseObject({ content: z.string().nullish() }),
        finish_reason: z.string().nullish(),
      }),
    ],
    z.unknown(),
  ),
  usage: z.object({ prompt_tokens: tokens, completion_tokens: tokens }).nullable().catch(null),
});

/** Finish reasons with which the provider, and not the model, ends a reply. */
const PROVIDER_ENDINGS = [
  "error",
  "abort",
  "aborted",
  "insufficient_system_resource",
  "content_filter",
];

export function readCompletion(body: unknown): Attempt {
  const { data } = completion.safeParse(body);
  if (!data) {
    return failure("empty_reply", `expected a chat completion, got ${JSON.stringify(body)}`);
  }
  const [{ message, finish_reason = null }] = data.choices;
  if (finish_reason && PROVIDER_ENDINGS.includes(finish_reason)) {
    const cut = failure("cut_short", `the provider ended the reply: ${finish_reason}`);
    return { ...cut, retryable: finish_reason !== "content_filter" };
  }
  // A model that refused, or only thought, did reply; it just gave no answer.
  const wroteElsewhere = message.refusal || message.reasoning || message.reasoning_content;
  // An empty text is the model's only if the endpoint says that the model ended there.
  const hasText = message.content || (message.content === "" && finish_reason);
  if (!hasText && finish_reason !== "length" && !wroteElsewhere) {
    return failure("empty_reply", "the completion's message has no content");
  }
  return { ok: true, text: message.content ?? "", finish_reason, usage: data.usage };
}

export function readError(error: unknown): Failure {
  if (error instanceof SyntaxError) return failure("empty_reply", "the reply is not JSON");
  const { status, headers } = error instanceof APIError ? (error as APIError) : NO_RESPONSE;
  if (status === undefined) return failure("connection", rootCause(error));
  return {
    ...failure("http_error", `HTTP ${(error as Error).message}`),
    retryable: status >= 500 || [408, 409, 429].includes(status),
    http_status: status,
    retry_after_ms: readRetryAfter(headers?.get("retry-after")),
  };
}

export function failure(reason: Failure["reason"], message: string): Failure {
  return { ok: false, reason, message, retryable: true };
}

const NO_RESPONSE = { status: undefined, headers: undefined };

function rootCause(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return cause instanceof Error ? rootCause(cause) : message || String(code);
}

/** The header holds seconds or a date. */
function readRetryAfter(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const seconds = Number(header);
  const wait = Number.isNaN(seconds) ? Date.parse(header) - Date.now() : seconds * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
