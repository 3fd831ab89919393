const BACKSLASH = 0x5c;
/** Every integer of this many digits is exact as a double. */
const SAFE_DIGITS = 15;
/** Enough for any usual row. `JSON.parse` would spend much memory on deep nesting. */
const USUAL_DEPTH = 16;

/**
 * What `JSON.parse` gives, if the text is sound and holds nothing that it would lose. It is many
 * times quicker than the exact reader, above all on a long response.
 */
export function parseIfLossless(text: string): unknown {
  const written = countWrittenMembers(text);
  if (written === undefined) return undefined;
  try {
    const json: unknown = JSON.parse(text);
    // A repeated key leaves fewer members than were written.
    return countMembers(json) === written ? json : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined at deep nesting, or at a point, an exponent, a minus zero or a long integer. */
function countWrittenMembers(text: string): number | undefined {
  let members = 0;
  let depth = 0;
  let digits = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character >= "0" && character <= "9") {
      if (++digits > SAFE_DIGITS) return undefined;
      continue;
    }
    if (digits > 0 && (character === "." || character === "e" || character === "E"))
      return undefined;
    digits = 0;
    if (character === '"') at = closingQuote(text, at);
    else if (character === ":") members++;
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > USUAL_DEPTH) return undefined;
    else if (character === "-" && text[at + 1] === "0") return undefined;
  }
  return members;
}

function closingQuote(text: string, opening: number): number {
  for (let quote = opening; (quote = text.indexOf('"', quote + 1)) >= 0;) {
    let backslashes = 0;
    while (text.charCodeAt(quote - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}

function countMembers(json: unknown): number {
  if (typeof json !== "object" || json === null) return 0;
  const values: unknown[] = Array.isArray(json) ? json : Object.values(json);
  let members = values === json ? 0 : values.length;
  for (const value of values) members += countMembers(value);
  return members;
}
