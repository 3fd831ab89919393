import type { Limits } from "../limits.ts";
import { Malformed } from "./malformed.ts";

export const FORMATS = ["strict", "reasoning"] as const;
export type Format = (typeof FORMATS)[number];

const TICKS = "```";
const END_OF_THOUGHT = "</think>";
// Wider than the one opening that is accepted, so that a second, sloppy fence still counts.
const OPENINGS = { json: /```json[ \t]*[\r\n{[]/, lean: /```lean4?[ \t]*(?:[\r\n]|def )/ };

type Language = keyof typeof OPENINGS;

/** The text inside a response's one fence of that language. */
export function fencedText(
  response: string,
  format: Format,
  limits: Limits,
  language: Language,
): string | Malformed {
  const bytes = Buffer.byteLength(response);
  if (bytes > limits.responseBytes) {
    const limit = `${limits.responseBytes} (responseBytes)`;
    return new Malformed("response_too_large", `${bytes} bytes are past the limit of ${limit}`);
  }
  const thoughtEnd = format === "reasoning" ? response.lastIndexOf(END_OF_THOUGHT) : -1;
  const text = thoughtEnd < 0 ? response : response.slice(thoughtEnd + END_OF_THOUGHT.length);
  if (format === "reasoning" && text.includes("<think>")) {
    return new Malformed("unclosed_think", "<think> is never closed");
  }
  const pattern = OPENINGS[language];
  const opening = text.search(pattern);
  if (opening < 0) return withoutFence(text, language);
  const fence = text.slice(opening + TICKS.length + language.length);
  if (pattern.test(fence)) {
    return new Malformed("multiple_fences", `there is more than one ${language} fence`);
  }
  if (format === "strict" && !isBlank(text.slice(0, opening))) {
    return new Malformed("text_before_fence", "there is text before the fence");
  }
  if (text.endsWith("`", opening)) {
    return new Malformed("malformed_fence", "the fence must be opened by exactly three backticks");
  }
  if (!fence.startsWith("\n") && !fence.startsWith("\r\n")) {
    return new Malformed(
      "malformed_fence",
      `a line end must come straight after ${TICKS}${language}`,
    );
  }
  const closing = fence.indexOf(TICKS);
  if (closing < 0) return new Malformed("unclosed_fence", "the fence is never closed");
  if (!isBlank(fence.slice(closing + TICKS.length))) {
    return new Malformed("text_after_fence", "there is text after the fence");
  }
  return fence.slice(0, closing);
}

export function fence(text: string, language: Language = "json"): string {
  return `${TICKS}${language}\n${text}\n${TICKS}`;
}

function withoutFence(text: string, language: Language): Malformed {
  if (isBlank(text)) return new Malformed("empty_response", "there is no answer");
  if (language === "json" && text.trimStart().startsWith("{")) {
    return new Malformed("bare_object", "the object is not inside a json fence");
  }
  return new Malformed("missing_fence", `there is no fence opened by ${TICKS}${language}`);
}

// Not `trim`, which also drops a byte-order mark.
function isBlank(text: string): boolean {
  return !/\P{White_Space}/u.test(text);
}
