import type { StepSource, Value } from "@mathcheck/engine";
import { type Limits, MAX_DIGITS } from "../../../limits.ts";
import { absolute, type Exact, integerOf, UndefinedValue } from "../../../reference/numbers.ts";
import { RESPONSE_OVERHEAD } from "../../expressions/relation.ts";

const TOO_LARGE = 10n ** BigInt(MAX_DIGITS);
const PUNCTUATION = "-, ".length;

/**
 * Task steps that require `count` computed states to be integers that fit in a response, in so
 * many `rows`. `loops` is the text that runs `x` over them.
 */
export function submittableStates(
  loops: string,
  { count, rows }: { count: number; rows: number },
  limits: Limits,
): StepSource[] {
  const room = limits.responseBytes - RESPONSE_OVERHEAD - rows * "[]".length;
  const steps = [
    { require: `all(x == floor(x) ${loops})`, otherwise: "the rule gives a fraction" },
    {
      // The first test spares nearly every state from computing the large power.
      require: `all(abs(x) < 1000000000 or abs(x) < 10**${MAX_DIGITS} ${loops})`,
      otherwise: `the rule gives a number of more than ${MAX_DIGITS} digits, too many to submit`,
    },
  ];
  if (count * (MAX_DIGITS + PUNCTUATION) <= room) return steps;
  const bytes = `sum(len(digits(abs(x))) + int(x < 0) + 2 ${loops})`;
  const otherwise = `the answer takes more than ${limits.responseBytes} bytes, too many to submit`;
  return [...steps, { require: `${bytes} <= ${room}`, otherwise }];
}

/** A solver's next state. Giving up on one that cannot be submitted also ends runaway growth. */
export function submittableState(value: Value): bigint {
  const state = integerOf(value as Exact);
  if (absolute(state) >= TOO_LARGE) throw new UndefinedValue("a state is too large to submit");
  return state;
}

export function bumped(states: readonly bigint[], index: number): bigint[] {
  return states.map((state, i) => (i === index ? state + 1n : state));
}
