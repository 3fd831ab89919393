import { pipeline, type Readable } from "node:stream";
import { MathCheckError } from "@mathcheck/engine";
import split from "split2";

const MAX_LINE_LENGTH = 64 * 2 ** 20;

/**
 * Streams the lines that are not blank, trimmed and numbered from 1. Node's `readline` will not do:
 * newer versions also end a line at U+2028, which JSON leaves as it is inside a string.
 */
export async function forEachLine(
  input: Readable,
  name: string,
  use: (line: string, number: number) => void,
): Promise<void> {
  let number = 0;
  const splitter = split("\n", String, { maxLength: MAX_LINE_LENGTH });
  try {
    for await (const line of pipeline(input, splitter, () => {}) as AsyncIterable<string>) {
      const text = line.trim();
      number++;
      if (text) use(text, number);
    }
  } catch (cause) {
    if (cause instanceof MathCheckError || cause !== splitter.errored) throw cause;
    const why =
      (cause as NodeJS.ErrnoException).code ?? `a line is over ${MAX_LINE_LENGTH} characters`;
    throw new MathCheckError("invalid_row", `cannot read ${name}: ${why}`, { cause });
  }
}
