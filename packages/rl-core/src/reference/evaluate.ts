import {
  type ArithmeticOperator,
  type Clause,
  type ComparisonOperator,
  type Expression,
  type ExpressionOf,
  Fraction,
  isList,
  MathCheckError,
  parseExpression,
  type Value,
} from "@mathcheck/engine";
import { spendEffort } from "./effort.ts";
import { FUNCTIONS, type Operand, Range } from "./functions.ts";
import * as exact from "./numbers.ts";
import { type Exact, integerOf, UndefinedValue } from "./numbers.ts";
import { compareValues, equalValues } from "./order.ts";

/** The value of each name in sight. Integers must be `bigint`s; see `withBigints`. */
export type Bindings = (name: string) => Value;

const ARITHMETIC: Readonly<Record<ArithmeticOperator, (a: Exact, b: Exact) => Exact>> = {
  "+": exact.add,
  "-": exact.subtract,
  "*": exact.multiply,
  "/": exact.divide,
  "//": exact.floorDivide,
  "%": exact.modulo,
  "**": exact.power,
};

const COMPARISONS: Readonly<Record<ComparisonOperator, (a: Value, b: never) => boolean>> = {
  "==": equalValues,
  "!=": (a, b) => !equalValues(a, b),
  "<": (a, b) => compareValues(a, b) < 0,
  "<=": (a, b) => compareValues(a, b) <= 0,
  ">": (a, b) => compareValues(a, b) > 0,
  ">=": (a, b) => compareValues(a, b) >= 0,
  in: isAmong,
  "not in": (a, b) => !isAmong(a, b),
};

/**
 * A well-typed expression as a function of its variables, computed straight from its syntax and
 * sharing nothing else with the path to Lean. It serves solvers and controls, never a reward.
 * It throws `UndefinedValue` where the expression has no value.
 *
 * @example
 * referenceFunction("x // y", ["x", "y"])(-7n, 2n); // -4n
 */
export function referenceFunction<Result extends Value = Value>(
  text: string,
  variables: readonly string[],
): (...inputs: Value[]) => Result {
  const expression = parseExpression(text);
  return (...inputs) =>
    evaluate(expression, (name) => inputs[variables.indexOf(name)] as Value) as Result;
}

/** Data from a specification, with every integer as a `bigint`. */
export function withBigints(value: Value): Value {
  if (isList(value)) return value.map(withBigints);
  return typeof value === "number" ? BigInt(value) : value;
}

export function evaluate(expression: Expression, names: Bindings): Operand {
  spendEffort();
  switch (expression.kind) {
    case "literal": {
      const { value } = expression;
      return value instanceof Fraction ? exact.simplest(value) : value;
    }
    case "name":
      return names(expression.name);
    case "unary": {
      const operand = evaluate(expression.operand, names);
      if (expression.operator === "not") return !operand;
      return ARITHMETIC[expression.operator](0n, operand as Exact);
    }
    case "arithmetic":
      return calculate(expression, names);
    case "comparison": {
      let left = evaluate(expression.first, names);
      return expression.links.every(({ operator, operand }) => {
        const right = evaluate(operand, names);
        const holds = COMPARISONS[operator](left as Value, right as never);
        left = right;
        return holds;
      });
    }
    case "and":
      return expression.operands.every((operand) => evaluate(operand, names));
    case "or":
      return expression.operands.some((operand) => evaluate(operand, names));
    case "conditional": {
      const { condition, whenTrue, whenFalse } = expression;
      return evaluate(evaluate(condition, names) ? whenTrue : whenFalse, names);
    }
    case "list":
      return expression.items.map((item) => evaluate(item, names) as Value);
    case "index":
      return expression.indices.reduce(
        (list, index) => itemOf(list as Value[], evaluate(index, names) as Exact),
        evaluate(expression.list, names),
      );
    case "call": {
      const inputs = expression.inputs.map((input) => evaluate(input, names) as never);
      return FUNCTIONS[expression.name]?.(...inputs) ?? unsupported(expression.name);
    }
    case "comprehension":
      return [...generate(expression.element, expression.clauses, names)];
    case "generator":
      return generate(expression.element, expression.clauses, names);
    case "lambda":
      return unsupported("lambda");
  }
}

/** The bindings of each round of a comprehension, in order. */
export function* rounds([clause, ...rest]: readonly Clause[], names: Bindings): Iterable<Bindings> {
  if (!clause) {
    yield names;
  } else if (clause.kind === "if") {
    if (evaluate(clause.condition, names)) yield* rounds(rest, names);
  } else {
    for (const item of evaluate(clause.iterable, names) as Iterable<Value>) {
      const values = clause.names.length === 1 ? [item] : (item as readonly Value[]);
      if (values.length !== clause.names.length) throw new UndefinedValue("cannot unpack an item");
      yield* rounds(rest, (name) => values[clause.names.lastIndexOf(name)] ?? names(name));
    }
  }
}

function* generate(
  element: Expression,
  clauses: readonly Clause[],
  names: Bindings,
): Iterable<Value> {
  for (const round of rounds(clauses, names)) yield evaluate(element, round) as Value;
}

function calculate({ first, links }: ExpressionOf<"arithmetic">, names: Bindings): Value {
  let result = evaluate(first, names) as Value;
  for (const { operator, operand } of links) {
    const right = evaluate(operand, names);
    result = isList(result)
      ? [...result, ...(right as Value[])]
      : ARITHMETIC[operator](result as Exact, right as Exact);
  }
  return result;
}

function itemOf(list: readonly Value[], index: Exact): Value {
  const item = list[Number(integerOf(index, 0n))];
  if (item === undefined) throw new UndefinedValue("an index is past the end");
  return item;
}

function isAmong(sought: Value, items: Iterable<Value>): boolean {
  if (items instanceof Range) return items.includes(sought);
  for (const item of items) if (equalValues(sought, item)) return true;
  return false;
}

function unsupported(name: string): never {
  throw new MathCheckError("type_error", `"${name}" is not part of a specification's language`);
}
