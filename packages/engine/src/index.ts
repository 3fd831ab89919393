export type { Checker } from "./checker.ts";
export type { BinaryOperator, Formula, Reducer, UnaryOperator } from "./core/formula.ts";
export type { Budget, Obligation, Outcome, Step } from "./core/obligation.ts";
export { Fraction, isList, type Value } from "./core/value.ts";
export { ERROR_CODES, type ErrorCode, MathCheckError } from "./error.ts";
export * from "./lean/index.ts";
