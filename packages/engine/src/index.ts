export type { Checker } from "./checker.ts";
export { compileObligation } from "./compile.ts";
export type { BinaryOperator, Formula, Reducer, UnaryOperator } from "./core/formula.ts";
export type { Budget, Obligation, Outcome, Step } from "./core/obligation.ts";
export { Fraction, isList, type Value } from "./core/value.ts";
export { ERROR_CODES, type ErrorCode, MathCheckError } from "./error.ts";
export { parseExpression } from "./expression/parse.ts";
export type {
  ArithmeticOperator,
  Clause,
  ComparisonOperator,
  Expression,
  ExpressionOf,
} from "./expression/syntax.ts";
export { isName } from "./expression/tokens.ts";
export * from "./lean/index.ts";
export { DEFAULT_ENGINE_LIMITS, type EngineLimits } from "./limits.ts";
export * from "./program/index.ts";
export type {
  AnswerVariable,
  ObligationSource,
  SpecifiedExpression,
  StepSource,
} from "./source.ts";
