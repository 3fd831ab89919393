import type { BinaryOperator, UnaryOperator } from "../core/formula.ts";
import { listSample, numberSample, type Sample, UNFORESEEN } from "./sample.ts";

const STEPS_PER_CELL = 8;

export function sampleUnary(operator: UnaryOperator, operand: Sample): Sample {
  const { value, bits } = operand;
  switch (operator) {
    case "negate":
      return numberSample(-value, bits);
    case "abs":
    case "floor":
    case "ceil":
      return numberSample(Math[operator](value), bits);
    case "isqrt":
      return numberSample(Math.floor(Math.sqrt(value)), bits / 2);
    case "factorial":
      return fromBits(factorialBits(value));
    case "denominator":
    case "isPrime":
      return UNFORESEEN;
    case "digits":
      return listSample(Math.floor(bits * Math.log10(2)) + 1);
    case "not":
      return numberSample(1 - value);
    case "length":
      return numberSample(operand.length);
    case "sorted":
      return listSample(operand.length, undefined, operand.rounds);
    case "singleton":
      return listSample(1, () => operand, operand.rounds);
  }
}

export function sampleBinary(operator: BinaryOperator, left: Sample, right: Sample): Sample {
  const [a, b] = [left.value, right.value];
  switch (operator) {
    case "add":
      return widened(a + b, Math.max(left.bits, right.bits));
    case "subtract":
      return widened(a - b, Math.max(left.bits, right.bits));
    case "multiply":
      return widened(a * b, left.bits + right.bits);
    case "divide":
      return widened(a / b, left.bits - right.bits);
    case "floorDivide":
      return widened(Math.floor(a / b), left.bits - right.bits);
    case "modulo":
      return isExact(a) && isExact(b) ? numberSample(a - b * Math.floor(a / b)) : UNFORESEEN;
    case "power":
      return Number.isNaN(a) ? UNFORESEEN : widened(a ** b, left.bits * b);
    case "choose":
      return fromBits(chooseBits(a, Math.min(b, a - b)));
    case "minimum":
    case "maximum":
      return Number.isNaN(a - b) ? UNFORESEEN : a < b === (operator === "minimum") ? left : right;
    case "equal":
      return relation(a, b, a === b);
    case "notEqual":
      return relation(a, b, a !== b);
    case "less":
      return relation(a, b, a < b);
    case "lessOrEqual":
      return relation(a, b, a <= b);
    case "index":
      return left.itemAt?.(b) ?? UNFORESEEN;
    case "append":
      return listSample(left.length + right.length, undefined, Math.max(left.rounds, right.rounds));
    case "gcd":
    case "lcm":
      return UNFORESEEN;
  }
}

/** The steps that an operator takes beyond its first; NaN where its operands are not foreseen. */
export function extraSteps(
  operator: UnaryOperator | BinaryOperator,
  left: Sample,
  right: Sample,
  result: Sample,
): number {
  switch (operator) {
    case "isPrime":
      // Trial division is long only for a prime, and about one number in ln(n) is.
      return 2 ** (left.bits / 2) / (left.bits + 1);
    case "sorted":
      return left.length * Math.log2(left.length + 1);
    case "singleton":
    case "digits":
      return STEPS_PER_CELL * result.length;
    case "append":
      return result.length;
    case "index":
      return 0;
    default:
      return Math.floor(Math.max(left.bits || 0, right.bits || 0, result.bits || 0) / 64) * 4;
  }
}

function isExact(value: number): boolean {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
}

function relation(a: number, b: number, holds: boolean): Sample {
  return isExact(a) && isExact(b) ? numberSample(Number(holds)) : UNFORESEEN;
}

/** `bits` takes over where the double has overflowed. */
function widened(value: number, bits: number): Sample {
  if (Number.isFinite(value)) return numberSample(value);
  return bits > 1000 ? numberSample(value, bits) : UNFORESEEN;
}

function fromBits(bits: number): Sample {
  return numberSample(Math.round(2 ** bits), bits);
}

/** Stirling's formula. */
function factorialBits(n: number): number {
  if (n < 2) return 0;
  return n * Math.log2(n / Math.E) + Math.log2(2 * Math.PI * n) / 2;
}

/** A lower bound, from (n / k) ** k <= comb(n, k). */
function chooseBits(n: number, k: number): number {
  if (!Number.isFinite(n)) return NaN;
  return k <= 0 ? 0 : k * Math.log2(n / k);
}
