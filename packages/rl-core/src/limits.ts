import { DEFAULT_ENGINE_LIMITS, type EngineLimits, MathCheckError } from "@mathcheck/engine";
import { expectCount } from "./arguments.ts";

export interface Limits extends EngineLimits {
  /** The size of a range's ends. */
  readonly bound: number;
  /** Items in any one list of a submission. */
  readonly certificateItems: number;
  /** UTF-8 bytes in a response. */
  readonly responseBytes: number;
  /** Characters in a specification's JSON text. */
  readonly specificationLength: number;
  /** Characters in a submitted program. */
  readonly programLength: number;
  /** Seconds of CPU time for Lean to compile a submitted program, run it and prove its values. */
  readonly programSeconds: number;
}

export const DEFAULT_LIMITS: Limits = Object.freeze({
  ...DEFAULT_ENGINE_LIMITS,
  bound: 10 ** 12,
  certificateItems: 100_000,
  responseBytes: 4 * 2 ** 20,
  specificationLength: 4 * 2 ** 20,
  programLength: 100_000,
  programSeconds: 10,
});

/** Fixed by the response format: every submitted integer has at most this many digits. */
export const MAX_DIGITS = 1000;

/** The defaults with `overrides` applied, each of which must be a known limit. */
export function resolveLimits(overrides: Partial<Limits> = {}): Limits {
  const given = Object.entries<unknown>(overrides).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
      const known = Object.keys(DEFAULT_LIMITS).join(", ");
      throw new MathCheckError("invalid_argument", `unknown limit "${name}"; the limits: ${known}`);
    }
    expectCount(`the limit ${name}`, value);
  }
  return Object.freeze({ ...DEFAULT_LIMITS, ...Object.fromEntries(given) });
}

/** Refuses a task whose `what` is past the named limit. */
export function expectWithin(
  limits: Limits,
  name: keyof Limits,
  amount: number,
  what: string,
): void {
  if (amount <= limits[name]) return;
  const problem = `${what} is ${amount}, past the limit of ${limits[name]} (${name})`;
  throw new MathCheckError("limit_exceeded", problem);
}
