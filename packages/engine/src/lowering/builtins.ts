import type { BinaryOperator, Formula, Reducer, UnaryOperator } from "../core/formula.ts";
import type { Expression, ExpressionOf } from "../expression/syntax.ts";
import { binary, choice, joinAll, ONE, unary, ZERO } from "./build.ts";
import { collect, loopOver, lowerReduce } from "./iteration.ts";
import { lower, lowerAs, lowerNumber } from "./lower.ts";
import { expectOrdered } from "./operators.ts";
import { isRange, withProgression } from "./range.ts";
import type { Callable, Scope, Typed } from "./scope.ts";
import { ANY, BOOLEAN, elementOf, listOf, NUMBER, type Type } from "./type.ts";

type Call = ExpressionOf<"call">;

/** The functions that a specification's expression may call. */
export const BUILTINS: ReadonlyMap<string, Callable> = new Map<string, Callable>([
  ["abs", ofNumber("abs", NUMBER)],
  ["min", extreme("least", "minimum")],
  ["max", extreme("greatest", "maximum")],
  ["sum", reduction("sum", NUMBER)],
  ["all", reduction("all", BOOLEAN)],
  ["any", reduction("any", BOOLEAN)],
  ["len", length],
  ["range", listedRange],
  ["sorted", sorted],
  ["int", toInteger],
  ["gcd", ofIntegers("gcd", ZERO)],
  ["lcm", ofIntegers("lcm", ONE)],
  ["pow", power],
  ["isqrt", ofNumber("isqrt", NUMBER)],
  ["comb", combinations],
  ["factorial", ofNumber("factorial", NUMBER)],
  ["floor", ofNumber("floor", NUMBER)],
  ["ceil", ofNumber("ceil", NUMBER)],
  ["is_prime", ofNumber("isPrime", BOOLEAN)],
  ["digits", ofNumber("digits", listOf(NUMBER))],
]);

/** The further functions that a contract's own text may call. */
export const CONTRACT_BUILTINS: ReadonlyMap<string, Callable> = new Map<string, Callable>([
  ["reduce", lowerReduce],
  ["denominator", ofNumber("denominator", NUMBER)],
]);

/** Fails unless a call has from `least` to `most` arguments. */
export function expectArguments(call: Call, scope: Scope, least: number, most = least): void {
  const { length } = call.inputs;
  if (length >= least && length <= most) return;
  const upTo = most === least ? "" : most === Infinity ? " or more" : ` or ${most}`;
  const wanted = `${least}${upTo} argument${most === 1 ? "" : "s"}`;
  throw scope.mistake(call.column, `${call.name} takes ${wanted}, not ${length}`);
}

function onlyInput(call: Call, scope: Scope): Expression {
  expectArguments(call, scope, 1);
  return call.inputs[0] as Expression;
}

function numberInputs(call: Call, scope: Scope): Formula[] {
  return call.inputs.map((input) => lowerNumber(input, scope));
}

function ofNumber(operator: UnaryOperator, type: Type): Callable {
  return (call, scope) => {
    const operand = lowerNumber(onlyInput(call, scope), scope);
    return { formula: unary(operator, operand, scope.at(call.column)), type };
  };
}

function ofIntegers(operator: BinaryOperator, unit: Formula): Callable {
  return (call, scope) => {
    const inputs = numberInputs(call, scope);
    const operands = inputs.length < 2 ? [unit, ...inputs] : inputs;
    return { formula: joinAll(operands, (a, b) => binary(operator, a, b)), type: NUMBER };
  };
}

function reduction(reducer: Reducer, type: Type): Callable {
  return (call, scope) => {
    const iterable = onlyInput(call, scope);
    return loopOver(reducer, iterable, "item", scope, (item) => {
      scope.expect(item.type, type, iterable.column);
      return { formula: item.formula, type };
    });
  };
}

function extreme(reducer: Reducer, operator: BinaryOperator): Callable {
  return (call, scope) => {
    expectArguments(call, scope, 1, Infinity);
    if (call.inputs.length === 1) {
      const { formula, type } = collect(reducer, onlyInput(call, scope), scope);
      expectOrdered(type, call.column, scope);
      return { formula: binary("index", formula, ZERO), type: elementOf(type) };
    }
    let type = ANY;
    const operands = call.inputs.map((input) => {
      const operand = lowerAs(type, input, scope);
      type = operand.type;
      return operand.formula;
    });
    expectOrdered(type, call.column, scope);
    return { formula: joinAll(operands, (a, b) => binary(operator, a, b)), type };
  };
}

function length(call: Call, scope: Scope): Typed {
  const input = onlyInput(call, scope);
  if (isRange(input)) {
    return withProgression(input, scope, ({ count }) => ({
      formula: binary("maximum", count, ZERO),
      type: NUMBER,
    }));
  }
  return { formula: unary("length", lowerAs(listOf(ANY), input, scope).formula), type: NUMBER };
}

// In Python a range never equals a list, so treating it as one would change the meaning.
function listedRange({ column }: Call, scope: Scope): never {
  throw scope.mistake(column, "a range is not a list; [i for i in range(...)] makes one");
}

function sorted(call: Call, scope: Scope): Typed {
  const { formula, type } = collect("concat", onlyInput(call, scope), scope);
  expectOrdered(type, call.column, scope);
  return { formula: unary("sorted", formula), type };
}

/** A condition becomes 0 or 1, and a number is cut toward zero. */
function toInteger(call: Call, scope: Scope): Typed {
  const input = onlyInput(call, scope);
  const value = lower(input, scope);
  if (value.type.base === "boolean" && value.type.depth === 0) {
    return { formula: choice(value.formula, ONE, ZERO), type: NUMBER };
  }
  scope.expect(value.type, NUMBER, input.column);
  return scope.share("number", value, ({ formula }) => ({
    formula: choice(binary("less", formula, ZERO), unary("ceil", formula), unary("floor", formula)),
    type: NUMBER,
  }));
}

function power(call: Call, scope: Scope): Typed {
  expectArguments(call, scope, 2, 3);
  const [base = ZERO, exponent = ZERO, modulus] = numberInputs(call, scope);
  const formula: Formula = modulus
    ? { kind: "powerModulo", base, exponent, modulus }
    : binary("power", base, exponent, scope.at(call.column));
  return { formula, type: NUMBER };
}

function combinations(call: Call, scope: Scope): Typed {
  expectArguments(call, scope, 2);
  const [total = ZERO, chosen = ZERO] = numberInputs(call, scope);
  return { formula: binary("choose", total, chosen, scope.at(call.column)), type: NUMBER };
}
