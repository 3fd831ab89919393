import { setTimeout as sleep } from "node:timers/promises";
import OpenAI, { type ClientOptions } from "openai";
import { Agent, fetch } from "undici";
import { checkBaseUrl, DEFAULT_KEY_VARIABLE, readKey, redact } from "./credentials.ts";
import { type Attempt, failure, readCompletion, readError } from "./reply.ts";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

/** Sent as they are. What is left out is up to the endpoint. */
export interface Decoding {
  readonly temperature?: number;
  readonly top_p?: number;
  readonly max_tokens?: number;
  readonly max_completion_tokens?: number;
  readonly seed?: number;
}

export interface ChatOptions {
  /** Usually ends in `/v1`. There is no default. */
  readonly baseUrl: string;
  readonly model: string;
  /** The environment variable that holds the key. By default, `OPENAI_API_KEY`. */
  readonly keyVariable?: string;
  /** For one call, its body included. By default, ten minutes. */
  readonly timeoutMs?: number;
  /** Calls after the first. By default, 3. */
  readonly retries?: number;
  /** The first wait, which doubles, unless `Retry-After` asks for more. By default, 500. */
  readonly backoffMs?: number;
}

/** Asked before every call, retries too. Gives what to tell the outcome, or undefined to refuse. */
export type CallMeter = () => Promise<((attempt: Attempt) => void) | undefined>;

export interface CompleteOptions {
  readonly decoding?: Decoding;
  readonly signal?: AbortSignal;
  readonly meter?: CallMeter;
  /** In place of the client's. */
  readonly retries?: number;
}

/** The last attempt, and how many calls were made. */
export type ChatResult = Attempt & { readonly calls: number };

export interface ChatClient {
  /** Every fault of the endpoint is a result, not an error. */
  complete(messages: readonly Message[], options?: CompleteOptions): Promise<ChatResult>;
}

export const DEFAULT_RETRIES = 3;
const MAX_BACKOFF_MS = 30_000;
/** An endpoint that asks for a longer wait gets no retry. */
const MAX_RETRY_AFTER_MS = 600_000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_REPLY_BYTES = 32 * 2 ** 20;
const MAX_MESSAGE_LENGTH = 500;

/**
 * A client for an OpenAI-compatible chat endpoint. No result holds the key.
 *
 * @example
 * const chat = createChatClient({ baseUrl: "http://127.0.0.1:8000/v1", model: "my-model" });
 * const result = await chat.complete([{ role: "user", content: task.prompt }]);
 * console.log(result.ok ? result.text : result.reason);
 */
export function createChatClient(options: ChatOptions): ChatClient {
  const { baseUrl, model, timeoutMs = 600_000, backoffMs = 500 } = options;
  checkBaseUrl(baseUrl);
  const keyVariable = options.keyVariable ?? DEFAULT_KEY_VARIABLE;
  const key = readKey(keyVariable, baseUrl);
  const openai = connect(baseUrl, key, keyVariable);

  async function call(
    messages: readonly Message[],
    { decoding, signal }: CompleteOptions,
  ): Promise<Attempt> {
    // The official client's own timeout ends with the headers, and a body can hang too.
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, Math.min(timeoutMs, MAX_TIMER_MS));
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    try {
      const body = { ...decoding, model, messages: [...messages] };
      return readCompletion(
        await openai.chat.completions.create(body, { signal: controller.signal }),
      );
    } catch (error) {
      if (signal?.aborted) return STOPPED;
      if (controller.signal.aborted) return failure("timeout", `no reply in ${timeoutMs} ms`);
      return readError(error);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  return {
    async complete(messages, settings = {}) {
      const { signal, meter = () => Promise.resolve(() => {}) } = settings;
      const retries = settings.retries ?? options.retries ?? DEFAULT_RETRIES;
      for (let calls = 1; ; calls++) {
        const settle = signal?.aborted ? undefined : await meter();
        if (!settle) return { ...STOPPED, calls: calls - 1 };
        const attempt = withoutKey(await call(messages, settings), key);
        settle(attempt);
        if (attempt.ok || !attempt.retryable || calls > retries) return { ...attempt, calls };
        const asked = attempt.retry_after_ms ?? 0;
        if (asked > MAX_RETRY_AFTER_MS) return { ...attempt, calls };
        const backoff = Math.min(backoffMs * 2 ** (calls - 1), MAX_BACKOFF_MS);
        const wait = Math.max(asked, backoff * (1 - Math.random() / 4));
        // An abort ends the wait, and the next turn reports it.
        await sleep(wait, undefined, { signal }).catch(() => {});
      }
    },
  };
}

const STOPPED = failure("stopped", "stopped before a reply came");

function connect(baseURL: string, key: string | undefined, keyVariable: string): OpenAI {
  // Node's own fetch gives up on headers after five minutes, which a long reply can take.
  const dispatcher = new Agent({
    headersTimeout: 0,
    bodyTimeout: 0,
    maxResponseSize: MAX_REPLY_BYTES,
  });
  // The official client adds headers from OPENAI_ variables, which belong with that key alone.
  const headers = {
    accept: "application/json",
    "content-type": "application/json",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const send: typeof fetch =
    key && keyVariable === DEFAULT_KEY_VARIABLE
      ? fetch
      : (url, request) => fetch(url, { ...request, headers });
  return new OpenAI({
    baseURL,
    apiKey: key ?? "unused",
    maxRetries: 0,
    timeout: MAX_TIMER_MS,
    logLevel: "off",
    fetch: send as unknown as ClientOptions["fetch"],
    fetchOptions: { dispatcher, redirect: "manual" } as unknown as ClientOptions["fetchOptions"],
  });
}

function withoutKey(attempt: Attempt, key: string | undefined): Attempt {
  if (!attempt.ok) {
    return { ...attempt, message: redact(attempt.message, key).slice(0, MAX_MESSAGE_LENGTH) };
  }
  const { text, finish_reason: ending } = attempt;
  // A placeholder such as 12345678 may be part of a right answer.
  const reply = /^\d+$/.test(key ?? "") ? text : redact(text, key);
  return { ...attempt, text: reply, finish_reason: ending && redact(ending, key) };
}
