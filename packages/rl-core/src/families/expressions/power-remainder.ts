import { evaluate } from "../../contracts/expressions/evaluate.ts";
import { defineFamily } from "../../generation/family.ts";
import { powerModulo } from "../../reference/numbers.ts";
import { drawSome, primesIn, type Span, times } from "./drawing.ts";
import { valueGuesses } from "./guessing.ts";
import { power } from "./writing.ts";

interface Level {
  readonly base: Span;
  readonly exponent: Span;
  /** Makes the exponent itself a power, with this exponent. */
  readonly tower?: Span;
  /** The modulus is the product of `count` of these. */
  readonly factors: readonly number[];
  readonly count: number;
}

const levels: readonly Level[] = [
  { base: [2, 60], exponent: [2, 3], factors: times(48, (i) => i + 7), count: 1 },
  { base: [2, 30], exponent: [5, 99], factors: primesIn(19, 61), count: 1 },
  { base: [2, 99], exponent: [100, 9999], factors: primesIn(151, 599), count: 1 },
  { base: [2, 999], exponent: [10 ** 4, 10 ** 8], factors: primesIn(11, 59), count: 2 },
  { base: [2, 9999], exponent: [3, 99], tower: [10, 50], factors: primesIn(11, 97), count: 3 },
  { base: [2, 99_999], exponent: [3, 99], tower: [30, 99], factors: primesIn(101, 499), count: 3 },
];

/** The remainder of a power that is soon too large to write out. */
export const powerRemainder = defineFamily({
  name: "power_remainder",
  contract: evaluate,
  levels,
  draw(random, level) {
    const modulus = drawSome(random, level.count, level.factors).reduce((a, b) => a * b);
    const [base, exponent] = [random.integer(...level.base), random.integer(...level.exponent)];
    const height = level.tower ? random.integer(...level.tower) : 1;
    // Powers land on 0, 1 and -1 far more often than on anything else.
    const value = powerModulo(BigInt(base), BigInt(exponent) ** BigInt(height), BigInt(modulus));
    if ([0, 1, modulus - 1].includes(Number(value))) return undefined;
    const isShort = exponent < 100 && height === 1;
    return {
      expression: isShort
        ? `${base}**${exponent} % ${modulus}`
        : `pow(${base}, ${power(`${exponent}`, height)}, ${modulus})`,
    };
  },
  shortcuts(spec) {
    const numbers = (spec.expression.match(/\d+/g) ?? []).map(BigInt);
    const [base = 0n, exponent = 0n] = numbers;
    const modulus = numbers.at(-1) ?? 1n;
    return {
      ...valueGuesses(spec),
      minus_one: { answer: modulus - 1n },
      base_reduced: { answer: base % modulus },
      exponent_reduced_by_modulus: { answer: powerModulo(base, exponent % modulus, modulus) },
    };
  },
});
