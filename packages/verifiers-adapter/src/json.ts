import { type Json, JsonError, readJson } from "@mathcheck/rl-core";

const BACKSLASH = 0x5c;
/** Far below what `readJson` allows, and enough for any usual row. */
const USUAL_DEPTH = 16;
/** Outside strings: a point, an exponent, a minus zero, or more digits than a double may keep. */
const INEXACT_NUMBER = /\d[.eE]|-0|\d{16}/;

/**
 * What `readJson` gives, or the error that it throws. `JSON.parse` is many times quicker on long
 * responses, so its value is taken when the text holds nothing that it would lose.
 */
export function tryJson(text: string): Json | JsonError {
  try {
    return parseIfLossless(text) ?? readJson(text);
  } catch (error) {
    if (error instanceof JsonError) return error;
    throw error;
  }
}

function parseIfLossless(text: string): Json | undefined {
  const skeleton = withoutStrings(text);
  if (INEXACT_NUMBER.test(skeleton)) return undefined;
  const written = countColons(skeleton);
  if (written === undefined) return undefined;
  try {
    const json = JSON.parse(text) as Json;
    // A repeated key leaves fewer members than were written.
    return countMembers(json) === written ? json : undefined;
  } catch {
    return undefined;
  }
}

function withoutStrings(text: string): string {
  let skeleton = "";
  let position = 0;
  for (let opening; (opening = text.indexOf('"', position)) >= 0;) {
    skeleton += text.slice(position, opening);
    position = endOfString(text, opening);
  }
  return skeleton + text.slice(position);
}

function endOfString(text: string, opening: number): number {
  for (let quote = opening; (quote = text.indexOf('"', quote + 1)) >= 0;) {
    let backslashes = 0;
    while (text.charCodeAt(quote - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** Undefined if the nesting is deep, which `JSON.parse` would spend much memory on. */
function countColons(skeleton: string): number | undefined {
  let colons = 0;
  let depth = 0;
  for (let index = 0; index < skeleton.length; index++) {
    const character = skeleton[index];
    if (character === ":") colons++;
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > USUAL_DEPTH) return undefined;
  }
  return colons;
}

function countMembers(json: unknown): number {
  if (typeof json !== "object" || json === null) return 0;
  const values: unknown[] = Array.isArray(json) ? json : Object.values(json);
  let members = values === json ? 0 : values.length;
  for (const value of values) members += countMembers(value);
  return members;
}
