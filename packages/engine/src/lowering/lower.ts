import type { Formula } from "../core/formula.ts";
import type { Value } from "../core/value.ts";
import type { Expression, ExpressionOf } from "../expression/syntax.ts";
import { and, binary, choice, constant, joinAll, or, unary } from "./build.ts";
import { collect } from "./iteration.ts";
import { lowerArithmetic, lowerComparison } from "./operators.ts";
import type { Scope, Typed } from "./scope.ts";
import { ANY, BOOLEAN, elementOf, listOf, NUMBER, type Type } from "./type.ts";

/** Checks an expression's types and translates it to the core language. */
export function lower(expression: Expression, scope: Scope): Typed {
  const { column } = expression;
  switch (expression.kind) {
    case "literal": {
      const { value } = expression;
      return { formula: constant(value), type: typeof value === "boolean" ? BOOLEAN : NUMBER };
    }
    case "name":
      return scope.lookUp(expression.name, column);
    case "unary":
      return lowerUnary(expression, scope);
    case "arithmetic":
      return lowerArithmetic(expression, scope);
    case "comparison":
      return lowerComparison(expression, scope);
    case "and":
    case "or": {
      const operands = expression.operands.map((operand) => lowerCondition(operand, scope));
      return { formula: joinAll(operands, expression.kind === "and" ? and : or), type: BOOLEAN };
    }
    case "conditional": {
      const whenTrue = lower(expression.whenTrue, scope);
      const condition = lowerCondition(expression.condition, scope);
      const { formula, type } = lowerAs(whenTrue.type, expression.whenFalse, scope);
      return { formula: choice(condition, whenTrue.formula, formula), type };
    }
    case "list":
      return lowerList(expression.items, scope);
    case "index":
      return expression.indices.reduce(
        ({ formula, type }, index) => ({
          type: elementOf(scope.expect(type, listOf(ANY), column)),
          formula: binary("index", formula, lowerNumber(index, scope)),
        }),
        lower(expression.list, scope),
      );
    case "call": {
      const callable = scope.functions.get(expression.name);
      if (callable) return callable(expression, scope);
      const known = [...scope.functions.keys()].join(", ");
      throw scope.mistake(column, `"${expression.name}" is not one of the functions ${known}`);
    }
    case "comprehension":
      return collect("concat", expression, scope);
    case "generator":
      throw scope.mistake(column, "a generator can only be looped over; [...] makes a list");
    case "lambda":
      throw scope.mistake(column, "a lambda is not a value");
  }
}

export function lowerAs(wanted: Type, expression: Expression, scope: Scope): Typed {
  const { formula, type } = lower(expression, scope);
  return { formula, type: scope.expect(type, wanted, expression.column) };
}

export function lowerNumber(expression: Expression, scope: Scope): Formula {
  return lowerAs(NUMBER, expression, scope).formula;
}

export function lowerCondition(expression: Expression, scope: Scope): Formula {
  return lowerAs(BOOLEAN, expression, scope).formula;
}

/** Evaluates the expressions once each, in order, and hands `use` their values. */
export function shareAll(
  expressions: readonly Expression[],
  names: readonly string[],
  scope: Scope,
  use: (shared: Typed[], scope: Scope) => Typed,
): Typed {
  const shared: Typed[] = [];
  const shareNext = (inner: Scope): Typed => {
    const expression = expressions[shared.length];
    if (!expression) return use(shared, inner);
    return inner.share(names[shared.length] ?? "value", lower(expression, inner), (value, next) => {
      shared.push(value);
      return shareNext(next);
    });
  };
  return shareNext(scope);
}

function lowerUnary({ operator, operand }: ExpressionOf<"unary">, scope: Scope): Typed {
  if (operator === "not") {
    return { formula: unary("not", lowerCondition(operand, scope)), type: BOOLEAN };
  }
  const formula = lowerNumber(operand, scope);
  if (operator === "+") return { formula, type: NUMBER };
  // A negative literal is a constant, so that a list of them is one too.
  return formula.kind === "constant" && typeof formula.value === "bigint"
    ? { formula: constant(-formula.value), type: NUMBER }
    : { formula: unary("negate", formula), type: NUMBER };
}

function lowerList(items: readonly Expression[], scope: Scope): Typed {
  let element = ANY;
  const values: Value[] = [];
  const singletons = items.map((item) => {
    const { formula, type } = lowerAs(element, item, scope);
    element = type;
    if (formula.kind === "constant") values.push(formula.value);
    return unary("singleton", formula);
  });
  const formula =
    values.length === items.length
      ? constant(values)
      : joinAll(singletons, (left, right) => binary("append", left, right));
  return { formula, type: listOf(element) };
}
