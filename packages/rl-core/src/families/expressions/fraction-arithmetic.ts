import { evaluate } from "../../contracts/expressions/evaluate.ts";
import { defineFamily } from "../../generation/family.ts";
import type { Random } from "../../generation/random.ts";
import { divide, gcd } from "../../reference/numbers.ts";
import { BINDING, drawCalculation, type Operator, type Piece } from "./calculation.ts";
import { valueGuesses } from "./guessing.ts";

interface Level {
  readonly operands: number;
  /** The largest numerator or denominator. */
  readonly most: number;
  readonly operators: readonly Operator[];
}

const levels: readonly Level[] = [
  { operands: 2, most: 9, operators: ["+", "-", "*"] },
  { operands: 3, most: 9, operators: ["+", "-", "*"] },
  { operands: 4, most: 12, operators: ["+", "-", "*", "/"] },
  { operands: 6, most: 16, operators: ["+", "-", "*", "/"] },
  { operands: 9, most: 24, operators: ["+", "-", "*", "/"] },
  { operands: 13, most: 40, operators: ["+", "-", "*", "/"] },
];

/** The exact value of nested sums, products and quotients of fractions. */
export const fractionArithmetic = defineFamily({
  name: "fraction_arithmetic",
  contract: evaluate,
  levels,
  draw(random, { operands, most, operators }) {
    const operand = (): Piece => drawFraction(random, most);
    const { text } = drawCalculation(random, operands, { operators, operand, divisor: operand });
    return { expression: text, answer_type: "rational" as const };
  },
  shortcuts(spec) {
    const total = (pattern: RegExp): bigint =>
      (spec.expression.match(pattern) ?? []).reduce((sum, number) => sum + BigInt(number), 0n);
    return {
      ...valueGuesses(spec),
      tops_over_bottoms: { answer: divide(total(/\d+(?=\/)/g), total(/(?<=\/)\d+/g)) },
    };
  },
});

function drawFraction(random: Random, most: number): Piece {
  const [numerator, denominator] = [random.integer(1, most), random.integer(2, most)];
  if (gcd(BigInt(numerator), BigInt(denominator)) > 1n) return drawFraction(random, most);
  return { text: `${numerator}/${denominator}`, binding: BINDING.product };
}
