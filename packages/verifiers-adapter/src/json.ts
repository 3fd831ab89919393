import { type Json, JsonError, readJson } from "@mathcheck/rl-core";

/** What `readJson` gives, or the error that it throws. */
export function tryJson(text: string): Json | JsonError {
  try {
    return readJson(text);
  } catch (error) {
    if (error instanceof JsonError) return error;
    throw error;
  }
}
