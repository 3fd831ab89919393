import type { Obligation } from "../core/obligation.ts";
import { isList, type Value } from "../core/value.ts";
import { MathCheckError } from "../error.ts";

/** A value as `MathCheck/Data.lean` reads it: `[3,-7/2,true,[]]`. */
export function encodeValue(value: Value): string {
  if (typeof value === "number") return encodeInteger(value);
  if (typeof value !== "object") return String(value);
  if (isList(value)) return `[${value.map(encodeValue).join(",")}]`;
  return `${value.s * value.n}/${value.d}`;
}

/** A candidate's values. One too many or too few would shift every variable, so that is refused. */
export function encodeAnswer({ answerNames }: Obligation, answer: readonly Value[]): string {
  if (answer.length !== answerNames.length) {
    throw new MathCheckError(
      "invalid_argument",
      `Expected an answer of ${answerNames.length} values (${answerNames.join(", ")}), got ${answer.length}.`,
    );
  }
  return encodeValue(answer);
}

export function encodeInteger(value: number): string {
  if (!Number.isSafeInteger(value)) {
    throw new MathCheckError("invalid_argument", `Expected a safe integer, got ${value}.`);
  }
  return String(value);
}

/** The distance to a variable's binding from a place where `depth` variables are bound. */
export function variableIndex(level: number, depth: number): number {
  if (!Number.isInteger(level) || level < 0 || level >= depth) {
    throw new MathCheckError(
      "invalid_argument",
      `Expected a variable among the ${depth} that are bound, got level ${level}.`,
    );
  }
  return depth - level - 1;
}
