import type {
  BinaryOperator,
  Budget,
  Formula,
  Obligation,
  Reducer,
  UnaryOperator,
  Value,
} from "@mathcheck/engine";

/** A formula, or a value that stands for its constant. */
export type Part = Formula | Value;

export const lift = (part: Part): Formula =>
  typeof part === "object" && "kind" in part ? part : { kind: "constant", value: part };

export const variable = (level: number): Formula => ({ kind: "variable", level });

export const unary = (operator: UnaryOperator, operand: Part): Formula => ({
  kind: "unary",
  operator,
  operand: lift(operand),
});

export const binary = (operator: BinaryOperator, left: Part, right: Part): Formula => ({
  kind: "binary",
  operator,
  left: lift(left),
  right: lift(right),
});

export const powerModulo = (base: Part, exponent: Part, modulus: Part): Formula => ({
  kind: "powerModulo",
  base: lift(base),
  exponent: lift(exponent),
  modulus: lift(modulus),
});

export const when = (condition: Part, whenTrue: Part, whenFalse: Part): Formula => ({
  kind: "if",
  condition: lift(condition),
  whenTrue: lift(whenTrue),
  whenFalse: lift(whenFalse),
});

export const letting = (value: Part, body: Part, name = "v"): Formula => ({
  kind: "let",
  name,
  value: lift(value),
  body: lift(body),
});

export const loop = (
  reducer: Reducer,
  start: Part,
  stop: Part,
  body: Part,
  name = "x",
): Formula => ({
  kind: "loop",
  reducer,
  name,
  start: lift(start),
  stop: lift(stop),
  body: lift(body),
});

export const fold = (start: Part, stop: Part, initial: Part, body: Part): Formula => ({
  kind: "fold",
  accumulator: "total",
  name: "x",
  start: lift(start),
  stop: lift(stop),
  initial: lift(initial),
  body: lift(body),
});

const BUDGET: Budget = { bits: 65_536, taskSteps: 1e8, answerSteps: 1e7 };

/** Accepts exactly the formula's value. */
export function valueOf(formula: Part, budget: Partial<Budget> = {}): Obligation {
  return {
    task: [{ kind: "define", label: "value", formula: lift(formula) }],
    answerNames: ["answer"],
    answer: [
      {
        kind: "require",
        label: "It is another value.",
        formula: binary("equal", variable(1), variable(0)),
      },
    ],
    budget: { ...BUDGET, ...budget },
    estimatedSteps: 1e6,
  };
}
