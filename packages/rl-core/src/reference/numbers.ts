import { Fraction, MathCheckError } from "@mathcheck/engine";

/** An exact number. A whole one is always a `bigint`. */
export type Exact = bigint | Fraction;

/** Thrown by the reference evaluator where an expression has no value. */
export class UndefinedValue extends Error {}

// Far past what Lean allows, and short of what would stall Node.
const MAX_BITS = 2 ** 22;

export function unlessUndefined<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof UndefinedValue) return undefined;
    throw error;
  }
}

export function simplest(value: Fraction): Exact {
  return value.d === 1n ? value.s * value.n : value;
}

export function integerOf(value: Exact, least?: bigint): bigint {
  if (typeof value !== "bigint") throw new UndefinedValue("expected an integer");
  if (least !== undefined && value < least) throw new UndefinedValue(`expected ${least} or more`);
  return value;
}

export function add(a: Exact, b: Exact): Exact {
  return typeof a === "bigint" && typeof b === "bigint" ? a + b : simplest(new Fraction(a).add(b));
}

export function subtract(a: Exact, b: Exact): Exact {
  return typeof a === "bigint" && typeof b === "bigint" ? a - b : simplest(new Fraction(a).sub(b));
}

export function multiply(a: Exact, b: Exact): Exact {
  return typeof a === "bigint" && typeof b === "bigint" ? a * b : simplest(new Fraction(a).mul(b));
}

export function divide(a: Exact, b: Exact): Exact {
  if (b === 0n) throw new UndefinedValue("division by zero");
  return simplest(new Fraction(a).div(b));
}

export function floorDivide(a: Exact, b: Exact): bigint {
  if (typeof a !== "bigint" || typeof b !== "bigint" || b === 0n) return floor(divide(a, b));
  return a % b !== 0n && a < 0n !== b < 0n ? a / b - 1n : a / b;
}

/** The remainder, with the divisor's sign. */
export function modulo(a: bigint, b: bigint): bigint;
export function modulo(a: Exact, b: Exact): Exact;
export function modulo(a: Exact, b: Exact): Exact {
  return subtract(a, multiply(b, floorDivide(a, b)));
}

export function floor(value: Exact): bigint {
  return typeof value === "bigint" ? value : floorDivide(value.s * value.n, value.d);
}

export function power(base: Exact, exponent: Exact): Exact {
  const times = integerOf(exponent, 0n);
  if (typeof base !== "bigint") return divide(power(base.s * base.n, times), power(base.d, times));
  if (absolute(base) <= 1n) return times === 0n ? 1n : base ** (2n - (times % 2n));
  expectFeasible(times * BigInt(absolute(base).toString(2).length - 1));
  return base ** times;
}

export function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = modulo(1n, modulus);
  for (const bit of integerOf(exponent, 0n).toString(2)) {
    result = modulo(result * result * (bit === "1" ? base : 1n), modulus);
  }
  return result;
}

export function absolute(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [absolute(first), absolute(second)];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a === 0n || b === 0n ? 0n : absolute(a * b) / gcd(a, b);
}

export function isqrt(value: bigint): bigint {
  if (integerOf(value, 0n) < 2n) return value;
  let root = 1n << BigInt((value.toString(2).length >> 1) + 1);
  for (let next = (root + value / root) / 2n; next < root; next = (root + value / root) / 2n) {
    root = next;
  }
  return root;
}

export function factorial(value: bigint): bigint {
  expectFeasible(integerOf(value, 0n) * 64n);
  let product = 1n;
  for (let factor = 2n; factor <= value; factor++) product *= factor;
  return product;
}

export function combinations(total: bigint, chosen: bigint): bigint {
  if (integerOf(chosen, 0n) > integerOf(total, 0n)) return 0n;
  const fewer = chosen * 2n < total ? chosen : total - chosen;
  expectFeasible(fewer * 64n);
  let count = 1n;
  for (let taken = 1n; taken <= fewer; taken++) count = (count * (total - taken + 1n)) / taken;
  return count;
}

const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];

/** Miller and Rabin's test, which these witnesses make exact below 3 * 10^24. */
export function isPrime(value: bigint): boolean {
  if (value < 2n) return false;
  const smallFactor = WITNESSES.find((prime) => value % prime === 0n);
  if (smallFactor !== undefined) return value === smallFactor;
  let odd = value - 1n;
  while (odd % 2n === 0n) odd /= 2n;
  return WITNESSES.every((witness) => {
    let residue = powerModulo(witness, odd, value);
    if (residue === 1n) return true;
    for (let exponent = odd; exponent < value - 1n; exponent *= 2n) {
      if (residue === value - 1n) return true;
      residue = (residue * residue) % value;
    }
    return false;
  });
}

function expectFeasible(bits: bigint): void {
  if (bits <= MAX_BITS) return;
  throw new MathCheckError("limit_exceeded", "a value is too large for the reference solver");
}
