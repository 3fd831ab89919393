import type { BinaryOperator, Formula, Origin, UnaryOperator } from "../core/formula.ts";
import type { Value } from "../core/value.ts";

export const ZERO = constant(0n);
export const ONE = constant(1n);
export const TRUE = constant(true);
export const FALSE = constant(false);
export const EMPTY = constant([]);
const UNDEFINED = binary("index", EMPTY, ZERO);

export function constant(value: Value): Formula {
  return { kind: "constant", value };
}

export function unary(operator: UnaryOperator, operand: Formula, origin?: Origin): Formula {
  return { kind: "unary", operator, operand, origin };
}

export function binary(
  operator: BinaryOperator,
  left: Formula,
  right: Formula,
  origin?: Origin,
): Formula {
  return { kind: "binary", operator, left, right, origin };
}

export function choice(condition: Formula, whenTrue: Formula, whenFalse: Formula): Formula {
  return { kind: "if", condition, whenTrue, whenFalse };
}

export function and(left: Formula, right: Formula): Formula {
  return choice(left, right, FALSE);
}

export function or(left: Formula, right: Formula): Formula {
  return choice(left, TRUE, right);
}

/** `formula` where `condition` holds, and undefined elsewhere. */
export function provided(condition: Formula, formula: Formula): Formula {
  return choice(condition, formula, UNDEFINED);
}

export function isInteger(shared: Formula): Formula {
  return binary("equal", unary("floor", shared), shared);
}

const LONGEST_PLAIN_RUN = 16;

/** Joins one or more operands with an associative operator; long runs become shallow trees. */
export function joinAll(
  operands: readonly Formula[],
  join: (left: Formula, right: Formula) => Formula,
): Formula {
  if (operands.length <= LONGEST_PLAIN_RUN) return operands.reduce((a, b) => join(a, b));
  const half = operands.length >> 1;
  return join(joinAll(operands.slice(0, half), join), joinAll(operands.slice(half), join));
}
