import { Malformed } from "./malformed.ts";

export const FORMATS = ["strict", "reasoning"] as const;
export type Format = (typeof FORMATS)[number];

const TICKS = "```";
const END_OF_THOUGHT = "</think>";
// Wider than the one opening that is accepted, so that a second, sloppy fence still counts.
const JSON_FENCE = /```json[ \t]*[\r\n{[]/;

/** The text inside a response's one `json` fence. */
export function fencedText(response: string, format: Format): string | Malformed {
  const thoughtEnd = format === "reasoning" ? response.lastIndexOf(END_OF_THOUGHT) : -1;
  const text = thoughtEnd < 0 ? response : response.slice(thoughtEnd + END_OF_THOUGHT.length);
  if (format === "reasoning" && text.includes("<think>")) {
    return new Malformed("unclosed_think", "<think> is never closed");
  }
  const opening = text.search(JSON_FENCE);
  if (opening < 0) return withoutFence(text);
  const fence = text.slice(opening + "```json".length);
  if (JSON_FENCE.test(fence)) {
    return new Malformed("multiple_fences", "there is more than one json fence");
  }
  if (format === "strict" && !isBlank(text.slice(0, opening))) {
    return new Malformed("text_before_fence", "there is text before the fence");
  }
  if (!fence.startsWith("\n") && !fence.startsWith("\r\n")) {
    return new Malformed("malformed_fence", "a line end must come straight after ```json");
  }
  const closing = fence.indexOf(TICKS);
  if (closing < 0) return new Malformed("unclosed_fence", "the fence is never closed");
  if (!isBlank(fence.slice(closing + TICKS.length))) {
    return new Malformed("text_after_fence", "there is text after the fence");
  }
  return fence.slice(0, closing);
}

export function fence(json: string): string {
  return `${TICKS}json\n${json}\n${TICKS}`;
}

function withoutFence(text: string): Malformed {
  if (isBlank(text)) return new Malformed("empty_response", "there is no answer");
  if (text.trimStart().startsWith("{")) {
    return new Malformed("bare_object", "the object is not inside a json fence");
  }
  return new Malformed("missing_fence", "there is no fence opened by ```json");
}

// Not `trim`, which also drops a byte-order mark.
function isBlank(text: string): boolean {
  return !/\P{White_Space}/u.test(text);
}
