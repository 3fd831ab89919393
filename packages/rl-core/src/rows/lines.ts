import { type Json, JsonError, readJson } from "../json/read.ts";

/** A file's bytes or text, in pieces: a Node stream, say. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** A line of JSON Lines that is not blank: its value, or why it has none. */
export type Line = { readonly number: number; readonly length: number } & (
  | { readonly json: Json; readonly problem?: undefined }
  | { readonly json?: undefined; readonly problem: string }
);

// Room for the largest response and specification, even if every character is escaped.
const MAX_LINE_LENGTH = 64 * 2 ** 20;

/**
 * Reads JSON Lines as they come, a batch for each piece of input. A byte-order mark, CRLF and
 * blank lines make no difference, and a bad line does not stop the rest.
 *
 * @example
 * for await (const lines of readJsonLines(createReadStream("rollouts.jsonl"))) use(lines);
 */
export async function* readJsonLines(chunks: Chunks): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder();
  let unfinished = "";
  let number = 0;
  for await (const chunk of chunks) {
    const text = typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
    const [head = "", ...rest] = text.split("\n");
    // The excess of an overlong line is dropped as it comes, so that memory stays bounded.
    if (unfinished.length <= MAX_LINE_LENGTH) unfinished += head;
    if (rest.length === 0) continue;
    const finished = [unfinished, ...rest];
    unfinished = finished.pop() ?? "";
    yield finished.flatMap((line) => readLine(line, ++number) ?? []);
  }
  const last = readLine(unfinished + decoder.decode(), ++number);
  if (last) yield [last];
}

function readLine(text: string, number: number): Line | undefined {
  const { length } = text;
  if (length > MAX_LINE_LENGTH) {
    return { number, length: 0, problem: `it is longer than ${MAX_LINE_LENGTH} characters` };
  }
  const trimmed = text.trim();
  try {
    return trimmed ? { number, length, json: readJson(trimmed) } : undefined;
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    return { number, length, problem: `it is not JSON: ${error.message}` };
  }
}
