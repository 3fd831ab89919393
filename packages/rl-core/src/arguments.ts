import { MathCheckError } from "@mathcheck/engine";

/** Checks a caller's argument that must be a whole number from `least` to `most`. */
export function expectCount(
  name: string,
  value: unknown,
  least = 1,
  most = Number.MAX_SAFE_INTEGER,
): asserts value is number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return;
  }
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
  const problem = `${name} must be a whole number from ${range}, not ${String(value)}`;
  throw new MathCheckError("invalid_argument", problem);
}

/** Checks a caller's argument that must be one of a few words. */
export function expectOneOf(name: string, value: unknown, choices: readonly string[]): void {
  if (choices.includes(value as string)) return;
  const problem = `${name} must be ${choices.join(" or ")}, not ${JSON.stringify(value)}`;
  throw new MathCheckError("invalid_argument", problem);
}
