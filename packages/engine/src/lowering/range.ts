import type { Formula } from "../core/formula.ts";
import type { Expression, ExpressionOf } from "../expression/syntax.ts";
import { and, binary, isInteger, ONE, provided, unary, ZERO } from "./build.ts";
import { shareAll } from "./lower.ts";
import type { Scope, Typed } from "./scope.ts";
import { BOOLEAN, NUMBER } from "./type.ts";

/** The integers `first + i * step` for `0 <= i < count`; `count` may be negative. */
export interface Progression {
  readonly first: Formula;
  readonly step: Formula;
  readonly count: Formula;
}

export function isRange(expression: Expression): expression is ExpressionOf<"call"> {
  return expression.kind === "call" && expression.name === "range";
}

/** Hands `use` a `range(...)` call as a progression, without listing it. */
export function withProgression(
  { inputs, column }: ExpressionOf<"call">,
  outer: Scope,
  use: (progression: Progression, scope: Scope) => Typed,
): Typed {
  if (inputs.length < 1 || inputs.length > 3) {
    throw outer.mistake(column, `range takes 1 to 3 arguments, not ${inputs.length}`);
  }
  const names = inputs.length === 1 ? ["stop"] : ["start", "stop", "step"];
  return shareAll(inputs, names, outer, (shared, scope) => {
    shared.forEach(({ type }, i) => scope.expect(type, NUMBER, inputs[i]?.column ?? column));
    const given = shared.map(({ formula }) => formula);
    const [first = ZERO, stop = ZERO, step = ONE] = given.length === 1 ? [ZERO, ...given] : given;
    const count = unary("ceil", binary("divide", binary("subtract", stop, first), step));
    const checked = provided(given.map(isInteger).reduce(and), count);
    return scope.share("count", { formula: checked, type: NUMBER }, (length, inner) =>
      use({ first, step, count: length.formula }, inner),
    );
  });
}

export function progressionContains(
  { first, step, count }: Progression,
  sought: Formula,
  scope: Scope,
): Typed {
  const offset = binary("divide", binary("subtract", sought, first), step);
  return scope.share("position", { formula: offset, type: NUMBER }, ({ formula: position }) => {
    const isWithin = and(binary("lessOrEqual", ZERO, position), binary("less", position, count));
    return { formula: and(isInteger(position), isWithin), type: BOOLEAN };
  });
}
