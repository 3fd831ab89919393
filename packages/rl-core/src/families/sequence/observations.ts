import { at, indices } from "../../contracts/discrete/lists.ts";
import { sequence } from "../../contracts/sequence/sequence.ts";
import type { SpecOf } from "../../specification/contract.ts";

type Observations = SpecOf<typeof sequence.fields>;

/** Few enough that a recurrence written naively, in exponential time, still fits the budget. */
const HELD_OUT = 8;

/** What the sequence families have in common. */
export const SEQUENCE_FAMILY = { contract: sequence, optIn: true, shortcuts: continuations };

/** A task's fields. `term` is given the values before the one that it makes. */
export function observe(
  shown: number,
  rule: string,
  term: (n: number, earlier: readonly number[]) => number,
): { train: number[]; holdout: number[]; rule: string } {
  const values: number[] = [];
  for (const n of indices(shown + HELD_OUT)) values.push(term(n, values));
  return { train: values.slice(0, shown), holdout: values.slice(shown), rule };
}

export function differences(values: readonly number[]): number[] {
  return values.slice(1).map((value, index) => value - at(values, index));
}

/** Coefficients come highest first. */
export function polynomialAt(coefficients: readonly number[], n: number): number {
  return coefficients.reduce((value, coefficient) => value * n + coefficient, 0);
}

/** Ways to go on from the shown values without finding their rule. */
function continuations({
  train,
  holdout,
}: Observations): Record<string, { values: Observations["train"] }> {
  const extend = (index: (n: number) => number): { values: Observations["train"] } => ({
    values: indices(train.length + holdout.length).map((n) => at(train, index(n))),
  });
  return {
    shown_values_only: { values: train },
    last_value_repeated: extend((n) => Math.min(n, train.length - 1)),
    shown_values_repeated: extend((n) => n % train.length),
  };
}
