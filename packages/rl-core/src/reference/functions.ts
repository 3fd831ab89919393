import type { Value } from "@mathcheck/engine";
import { spendEffort } from "./effort.ts";
import * as exact from "./numbers.ts";
import { type Exact, integerOf, UndefinedValue } from "./numbers.ts";
import { compareValues } from "./order.ts";

/** What the reference evaluator computes with: values, and ranges and generators left unlisted. */
export type Operand = Value | Iterable<Value>;

export class Range implements Iterable<bigint> {
  readonly length: bigint;

  constructor(
    private readonly start: bigint,
    stop: bigint,
    private readonly step: bigint,
  ) {
    const steps = -exact.floorDivide(start - stop, step);
    this.length = steps > 0n ? steps : 0n;
  }

  *[Symbol.iterator](): Iterator<bigint> {
    for (let taken = 0n; taken < this.length; taken++) {
      spendEffort();
      yield this.start + taken * this.step;
    }
  }

  includes(value: Value): boolean {
    if (typeof value !== "bigint" || (value - this.start) % this.step !== 0n) return false;
    const position = (value - this.start) / this.step;
    return position >= 0n && position < this.length;
  }
}

/** The built-in functions. The engine has already checked their arguments' types. */
export const FUNCTIONS: Readonly<Record<string, (...inputs: never[]) => Operand>> = {
  abs: (value: Exact) => (typeof value === "bigint" ? exact.absolute(value) : value.abs()),
  min: (...inputs: Operand[]) => extreme(inputs, -1),
  max: (...inputs: Operand[]) => extreme(inputs, 1),
  sum(terms: Iterable<Exact>) {
    let total: Exact = 0n;
    for (const term of terms) total = exact.add(total, term);
    return total;
  },
  all: (conditions: Iterable<boolean>) => !yields(conditions, false),
  any: (conditions: Iterable<boolean>) => yields(conditions, true),
  len: (items: Range | Value[]) => BigInt(items.length),
  range(first: Exact, second?: Exact, step: Exact = 1n) {
    const [start, stop] = second === undefined ? [0n, first] : [first, second];
    return new Range(integerOf(start), integerOf(stop), integerOf(step));
  },
  sorted: (items: Iterable<Value>) => [...items].sort(compareValues),
  int: (value: Exact | boolean) =>
    typeof value === "object" ? (value.s * value.n) / value.d : BigInt(value),
  gcd: (...inputs: Exact[]) => inputs.map((n) => integerOf(n)).reduce(exact.gcd, 0n),
  lcm: (...inputs: Exact[]) => inputs.map((n) => integerOf(n)).reduce(exact.lcm, 1n),
  pow: (base: Exact, exponent: Exact, modulus?: Exact) =>
    modulus === undefined
      ? exact.power(base, exponent)
      : exact.powerModulo(integerOf(base), integerOf(exponent), integerOf(modulus)),
  isqrt: (value: Exact) => exact.isqrt(integerOf(value)),
  comb: (total: Exact, chosen: Exact) => exact.combinations(integerOf(total), integerOf(chosen)),
  factorial: (value: Exact) => exact.factorial(integerOf(value)),
  floor: exact.floor,
  ceil: (value: Exact) => -exact.floor(exact.subtract(0n, value)),
  is_prime: (value: Exact) => exact.isPrime(integerOf(value)),
  digits: (value: Exact) => [...integerOf(value, 0n).toString()].map(BigInt),
};

function yields(conditions: Iterable<boolean>, sought: boolean): boolean {
  for (const condition of conditions) if (condition === sought) return true;
  return false;
}

function extreme(inputs: Operand[], direction: number): Value {
  let best: Value | undefined;
  for (const item of (inputs.length === 1 ? inputs[0] : inputs) as Iterable<Value>) {
    if (best === undefined || compareValues(item, best) * direction > 0) best = item;
  }
  if (best === undefined) throw new UndefinedValue("there is nothing to choose from");
  return best;
}
