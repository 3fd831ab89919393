import type { BinaryOperator, Formula, Reducer, UnaryOperator } from "../core/formula.ts";
import type { Obligation, Step } from "../core/obligation.ts";
import { isList, type Value } from "../core/value.ts";
import { encodeAnswer, encodeInteger, encodeValue, variableIndex } from "./data.ts";

// These are positions in the tables of `MathCheck/Job.lean`, which describes the format.
const UNARY_CODES: Record<UnaryOperator, number> = {
  negate: 0,
  abs: 1,
  floor: 2,
  ceil: 3,
  isqrt: 4,
  factorial: 5,
  isPrime: 6,
  digits: 7,
  not: 8,
  length: 9,
  sorted: 10,
  singleton: 11,
  denominator: 12,
};
const BINARY_CODES: Record<BinaryOperator, number> = {
  add: 0,
  subtract: 1,
  multiply: 2,
  divide: 3,
  floorDivide: 4,
  modulo: 5,
  power: 6,
  gcd: 7,
  lcm: 8,
  choose: 9,
  equal: 10,
  notEqual: 11,
  less: 12,
  lessOrEqual: 13,
  minimum: 14,
  maximum: 15,
  index: 16,
  append: 17,
};
const REDUCER_CODES: Record<Reducer, number> = {
  sum: 0,
  all: 1,
  any: 2,
  concat: 3,
  least: 4,
  greatest: 5,
};
// The number of parts tells apart the constructs that share a code.
const FORM_CODES = { constant: 20, let: 20, if: 20, fold: 20, powerModulo: 21 };

/**
 * An obligation and its candidates as one line of printable ASCII, for `MathCheck.Batch.judge`.
 * Names and labels are left out.
 *
 * @example
 * const job = encodeJob(obligation, [[33], [34]]);
 */
export function encodeJob(obligation: Obligation, answers: readonly (readonly Value[])[]): string {
  const { task, answerNames, answer, budget } = obligation;
  const limits = `${encodeInteger(budget.bits)},${encodeInteger(budget.taskSteps)},${encodeInteger(budget.answerSteps)}`;
  const defined = task.filter((step) => step.kind === "define").length;
  const steps = `${encodeSteps(task, 0)},${encodeSteps(answer, defined + answerNames.length)}`;
  const candidates = answers.map((values) => encodeAnswer(obligation, values)).join(",");
  return `[${limits},${answerNames.length},${steps},[${candidates}]]`;
}

function encodeSteps(steps: readonly Step[], bound: number): string {
  let depth = bound;
  const encoded = steps.map(({ kind, formula }) =>
    kind === "define" ? `[0,${encode(formula, depth++)}]` : `[1,${encode(formula, depth)}]`,
  );
  return `[${encoded.join(",")}]`;
}

function encode(formula: Formula, depth: number): string {
  switch (formula.kind) {
    case "constant": {
      const text = encodeValue(formula.value);
      return isList(formula.value) ? `[${FORM_CODES.constant},${text}]` : text;
    }
    case "variable":
      return `[${variableIndex(formula.level, depth)}]`;
    case "unary":
      return `[${UNARY_CODES[formula.operator]},${encode(formula.operand, depth)}]`;
    case "binary":
      return `[${BINARY_CODES[formula.operator]},${encodePair(formula.left, formula.right, depth)}]`;
    case "powerModulo": {
      const power = encodePair(formula.base, formula.exponent, depth);
      return `[${FORM_CODES.powerModulo},${power},${encode(formula.modulus, depth)}]`;
    }
    case "if": {
      const branches = encodePair(formula.whenTrue, formula.whenFalse, depth);
      return `[${FORM_CODES.if},${encode(formula.condition, depth)},${branches}]`;
    }
    case "let":
      return `[${FORM_CODES.let},${encode(formula.value, depth)},${encode(formula.body, depth + 1)}]`;
    case "loop": {
      const range = encodePair(formula.start, formula.stop, depth);
      return `[${REDUCER_CODES[formula.reducer]},${range},${encode(formula.body, depth + 1)}]`;
    }
    case "fold": {
      const range = encodePair(formula.start, formula.stop, depth);
      const initial = encode(formula.initial, depth);
      return `[${FORM_CODES.fold},${range},${initial},${encode(formula.body, depth + 2)}]`;
    }
  }
}

function encodePair(first: Formula, second: Formula, depth: number): string {
  return `${encode(first, depth)},${encode(second, depth)}`;
}
