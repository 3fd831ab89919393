import type { BinaryOperator, Formula, Reducer } from "../core/formula.ts";
import type { Value } from "../core/value.ts";
import { encodeValue, variableIndex } from "./data.ts";

/** Lean source, and how tightly it binds, on the scale of `MathCheck/Notation.lean`. */
type Printed = readonly [text: string, precedence: number];
type Infix = readonly [symbol: string, precedence: number, left: number, right: number];

const ATOM = 1024;
const APPLICATION = 1000;
const NEGATION = 75;
const NOT = 40;
const BINDER = 10;

const AND: Infix = ["∧", 35, 36, 35];
const OR: Infix = ["∨", 30, 31, 30];
const INFIXES: Partial<Record<BinaryOperator, Infix>> = {
  power: ["^", 80, 81, 80],
  multiply: ["*", 70, 70, 71],
  divide: ["/", 70, 70, 71],
  floorDivide: ["//", 70, 70, 71],
  modulo: ["%", 70, 70, 71],
  add: ["+", 65, 65, 66],
  subtract: ["-", 65, 65, 66],
  append: ["++", 65, 65, 66],
  equal: ["=", 50, 51, 51],
  notEqual: ["≠", 50, 51, 51],
  less: ["<", 50, 51, 51],
  lessOrEqual: ["≤", 50, 51, 51],
};
const BINDERS: Record<Reducer, string> = {
  sum: "∑",
  all: "∀",
  any: "∃",
  concat: "joining",
  least: "leastOver",
  greatest: "greatestOver",
};

/** The formula in the library's notation, ready to be an argument. `scope` names each level. */
export function printArgument(formula: Formula, scope: readonly string[]): string {
  return printAt(ATOM, formula, scope);
}

/**
 * A Lean identifier for the next level. A single letter is never a keyword or a builder; any other
 * name, or one in use, takes its level as a subscript, which none of those has.
 */
export function identifier(name: string, scope: readonly string[]): string {
  if (/^[a-zA-Z]$/.test(name) && !scope.includes(name)) return name;
  const stem = name.replace(/\W+/g, "_").replace(/^[\d_]+/, "") || "v";
  return stem + String(scope.length).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));
}

/** A string literal in printable ASCII. Lean's escapes cannot spell what lies past U+FFFF. */
export function stringLiteral(text: string): string {
  const escaped = text
    .replace(/[\ud800-\udfff\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `"${escaped}"`;
}

function printAt(least: number, formula: Formula, scope: readonly string[]): string {
  const [text, precedence] = print(formula, scope);
  return precedence < least ? `(${text})` : text;
}

function print(formula: Formula, scope: readonly string[]): Printed {
  switch (formula.kind) {
    case "constant":
      return printConstant(formula.value);
    case "variable":
      return [String(scope.at(-1 - variableIndex(formula.level, scope.length))), ATOM];
    case "unary": {
      const { operator, operand } = formula;
      // Two minus signs in a row would open a comment.
      if (operator === "negate") return [`-${printAt(NEGATION + 1, operand, scope)}`, NEGATION];
      if (operator === "not") return [`¬${printAt(APPLICATION, operand, scope)}`, NOT];
      return printCall(operator === "singleton" ? "listOf" : operator, [operand], scope);
    }
    case "binary": {
      const { operator, left, right } = formula;
      const infix = INFIXES[operator];
      return infix
        ? printInfix(infix, left, right, scope)
        : printCall(operator, [left, right], scope);
    }
    case "powerModulo":
      return printCall("powerModulo", [formula.base, formula.exponent, formula.modulus], scope);
    case "if": {
      const { condition, whenTrue, whenFalse } = formula;
      if (isConstant(whenFalse, false)) return printInfix(AND, condition, whenTrue, scope);
      if (isConstant(whenTrue, true)) return printInfix(OR, condition, whenFalse, scope);
      const head = `if ${printInner(condition, scope)} then ${printInner(whenTrue, scope)}`;
      return [`${head} else ${printAt(BINDER, whenFalse, scope)}`, BINDER];
    }
    case "let": {
      const name = identifier(formula.name, scope);
      const body = printAt(BINDER, formula.body, [...scope, name]);
      return [`letting ${name} := ${printInner(formula.value, scope)}, ${body}`, BINDER];
    }
    case "loop": {
      const name = identifier(formula.name, scope);
      const range = `${printInner(formula.start, scope)} ..< ${printInner(formula.stop, scope)}`;
      const body = printAt(BINDER, formula.body, [...scope, name]);
      return [`${BINDERS[formula.reducer]} ${name} in ${range}, ${body}`, BINDER];
    }
    case "fold": {
      const total = identifier(formula.accumulator, scope);
      const name = identifier(formula.name, [...scope, total]);
      const [head] = printCall("fold", [formula.start, formula.stop, formula.initial], scope);
      const body = printAt(BINDER, formula.body, [...scope, total, name]);
      return [`${head} fun ${total} ${name} => ${body}`, BINDER];
    }
  }
}

/** Only naturals and booleans are literals: `-7` or `1 / 2` would be operators, which cost steps. */
function printConstant(value: Value): Printed {
  const text = encodeValue(value);
  return /^\w+$/.test(text) ? [text, ATOM] : [`data "${text}"`, APPLICATION];
}

/** A part that more of its construct follows, where a bare binder would be hard to read. */
function printInner(formula: Formula, scope: readonly string[]): string {
  return printAt(BINDER + 1, formula, scope);
}

function printInfix(infix: Infix, a: Formula, b: Formula, scope: readonly string[]): Printed {
  const [symbol, precedence, left, right] = infix;
  return [`${printAt(left, a, scope)} ${symbol} ${printAt(right, b, scope)}`, precedence];
}

function printCall(name: string, operands: readonly Formula[], scope: readonly string[]): Printed {
  return [
    [name, ...operands.map((operand) => printArgument(operand, scope))].join(" "),
    APPLICATION,
  ];
}

function isConstant(formula: Formula, value: boolean): boolean {
  return formula.kind === "constant" && formula.value === value;
}
