import { RawNumber } from "./read.ts";

/**
 * Writes JSON on one line, with every digit of a `bigint`.
 *
 * @example
 * writeJson({ answer: 2n ** 64n }); // '{"answer": 18446744073709551616}'
 */
export function writeJson(value: unknown): string {
  return write(value, false);
}

/** What Python's `json.dumps(value, sort_keys=True)` writes. Digests are taken of this text. */
export function canonicalJson(value: unknown): string {
  return write(value, true).replace(/[^ -~]/g, escapeUnit);
}

function write(value: unknown, sortKeys: boolean): string {
  if (typeof value === "string") return writeString(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof RawNumber) return value.text;
  if (Array.isArray(value)) return `[${value.map((item) => write(item, sortKeys)).join(", ")}]`;
  const keys = Object.keys(value);
  let members = "";
  for (const key of sortKeys ? keys.sort() : keys) {
    const member = (value as Record<string, unknown>)[key];
    if (member === undefined) continue;
    members += `${members && ", "}${writeString(key)}: ${write(member, sortKeys)}`;
  }
  return `{${members}}`;
}

// Most strings need no escapes, and the call costs more than the test.
function writeString(text: string): string {
  return /[^ !#-[\]-~]/.test(text) ? JSON.stringify(text) : `"${text}"`;
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
