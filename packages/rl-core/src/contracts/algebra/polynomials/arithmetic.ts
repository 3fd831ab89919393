import { absolute, add, divide, type Exact, gcd } from "../../../reference/numbers.ts";
import { multiply, subtract } from "../../../reference/numbers.ts";

/** Coefficients, the leading one first. */
export type Polynomial<Coefficient = Exact> = readonly Coefficient[];

export function trimmed<T extends Exact>(polynomial: Polynomial<T>): T[] {
  const start = polynomial.findIndex((coefficient) => coefficient !== 0n);
  return start < 0 ? [] : polynomial.slice(start);
}

export function plusOne(polynomial: Polynomial): Exact[] {
  return [...polynomial.slice(0, -1), add(polynomial.at(-1) ?? 0n, 1n)];
}

/** Kronecker's substitution: the product's coefficients are the digits of one large integer. */
export function productOf(factors: readonly Polynomial<bigint>[]): bigint[] {
  let bound = 1n;
  for (const factor of factors) bound *= factor.reduce((sum, c) => sum + absolute(c), 0n);
  const bits = bound.toString(2).length + 1;
  const width = BigInt(bits);
  let packed = 1n;
  for (const factor of factors) packed *= factor.reduce((value, c) => (value << width) + c, 0n);
  const coefficients: bigint[] = [];
  while (packed !== 0n) {
    const digit = BigInt.asIntN(bits, packed);
    coefficients.push(digit);
    packed = (packed - digit) >> width;
  }
  return coefficients.reverse();
}

/** Long division. A zero quotient or remainder is the empty list. */
export function longDivision(
  dividend: Polynomial,
  divisor: Polynomial,
): { quotient: Exact[]; remainder: Exact[] } {
  const quotient: Exact[] = [];
  let rest = dividend;
  while (rest.length >= divisor.length) {
    const term = divide(rest[0] ?? 0n, divisor[0] ?? 0n);
    quotient.push(term);
    rest = rest.map((c, i) => subtract(c, multiply(term, divisor[i] ?? 0n))).slice(1);
  }
  return { quotient, remainder: trimmed(rest) };
}

/** The multiple of a polynomial that has coprime integer coefficients, the first one positive. */
export function primitivePart(polynomial: Polynomial): bigint[] {
  const scale = polynomial.reduce<bigint>((n, c) => (typeof c === "bigint" ? n : n * c.d), 1n);
  const whole = polynomial.map((c) => multiply(c, scale) as bigint);
  const content = whole.reduce(gcd, 0n) * ((whole[0] ?? 0n) < 0n ? -1n : 1n);
  return whole.map((c) => c / content);
}
