import type { ObligationSource, SpecifiedExpression, Value } from "@mathcheck/engine";
import { z } from "zod";
import type { Limits } from "../../limits.ts";
import { referenceFunction } from "../../reference/evaluate.ts";
import { describeAxis, domainProblem, nonnegativeBound } from "./domain.ts";

/** An expression in `x`, and the range that `x` runs over. */
export interface Interval {
  readonly expression: string;
  readonly start: number;
  readonly stop: number;
}

export const intervalFields = {
  expression: z.string(),
  start: nonnegativeBound,
  stop: nonnegativeBound,
};

export function intervalProblem({ start, stop }: Interval, limits: Limits): string | undefined {
  return domainProblem([{ name: "x", start, stop }], limits);
}

export function describeInterval({ start, stop }: Interval): string {
  return describeAxis({ name: "x", start, stop });
}

/** Lets an obligation's steps use `start`, `stop` and `expression(x)`. */
export function intervalSource(
  { expression, start, stop }: Interval,
  type: SpecifiedExpression["type"],
): Pick<ObligationSource, "data" | "expressions"> {
  return {
    data: { start, stop },
    expressions: { expression: { text: expression, variables: ["x"], type } },
  };
}

/** Folds the reference evaluator's value at each `x`, in order. */
export function foldInterval<Term extends Value, Result>(
  { expression, start, stop }: Interval,
  initial: Result,
  step: (result: Result, term: Term, x: number) => Result,
): Result {
  const termAt = referenceFunction<Term>(expression, ["x"]);
  let result = initial;
  for (let x = start; x < stop; x++) result = step(result, termAt(BigInt(x)), x);
  return result;
}
