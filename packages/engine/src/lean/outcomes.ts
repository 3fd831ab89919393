import type { Outcome } from "../core/obligation.ts";

const ACCEPTED: Outcome = Object.freeze({ kind: "accepted" });
const STOPPED = /^[ta](?:0|[1-9]\d{0,14})[fux]$/;

/**
 * Reads a line of `MathCheck.Batch.judge`: one outcome for each candidate. Gives `undefined` for
 * anything else, Lean's `!` for an undecodable job included.
 *
 * @example
 * decodeOutcomes("A a0f"); // accepted, then stopped at the answer's step 0, which is false
 */
export function decodeOutcomes(line: string): Outcome[] | undefined {
  const outcomes: Outcome[] = [];
  if (line === "") return outcomes;
  for (const token of line.split(" ")) {
    if (token === "A") outcomes.push(ACCEPTED);
    else if (STOPPED.test(token)) outcomes.push(decodeStop(token));
    else return undefined;
  }
  return outcomes;
}

function decodeStop(token: string): Outcome {
  return {
    kind: "stopped",
    part: token.startsWith("t") ? "task" : "answer",
    step: Number(token.slice(1, -1)),
    cause: token.endsWith("f") ? "false" : token.endsWith("u") ? "undefined" : "exhausted",
  };
}
