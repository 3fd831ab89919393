import { evaluate } from "../../contracts/expressions/evaluate.ts";
import { defineFamily } from "../../generation/family.ts";
import { referenceFunction } from "../../reference/evaluate.ts";
import { absolute } from "../../reference/numbers.ts";
import { BINDING, drawCalculation, type Operator, type Piece } from "./calculation.ts";
import type { Span } from "./drawing.ts";
import { valueGuesses } from "./guessing.ts";

interface Level {
  readonly operands: number;
  readonly size: Span;
  readonly operators: readonly Operator[];
}

const DIVISOR: Span = [3, 29];

const levels: readonly Level[] = [
  { operands: 2, size: [1, 50], operators: ["+", "-"] },
  { operands: 3, size: [2, 20], operators: ["+", "-", "*"] },
  { operands: 5, size: [2, 50], operators: ["+", "-", "*"] },
  { operands: 8, size: [11, 99], operators: ["+", "-", "-", "*", "*", "//"] },
  { operands: 13, size: [11, 999], operators: ["+", "+", "-", "-", "*", "*", "*", "//", "%"] },
  { operands: 20, size: [101, 9999], operators: ["+", "+", "-", "-", "*", "*", "*", "//", "%"] },
];

/** The value, of either sign, of nested sums, products, quotients and remainders. */
export const integerArithmetic = defineFamily({
  name: "integer_arithmetic",
  contract: evaluate,
  levels,
  draw(random, { operands, size, operators }) {
    const number = (span: Span): Piece => ({
      text: `${random.integer(...span)}`,
      binding: BINDING.atom,
    });
    const { text } = drawCalculation(random, operands, {
      operators,
      operand: () => number(size),
      divisor: () => number(DIVISOR),
    });
    if (operands >= 5 && isGuessable(text)) return undefined;
    return { expression: text, answer_type: "integer" as const };
  },
  shortcuts: (spec) => ({
    ...valueGuesses(spec),
    brackets_ignored: { answer: valueOf(withoutBrackets(spec.expression)) },
  }),
});

/** A last quotient or remainder leaves a small value, and some brackets change nothing. */
function isGuessable(text: string): boolean {
  const value = valueOf(text);
  return absolute(value) < 50n || value === valueOf(withoutBrackets(text));
}

function valueOf(text: string): bigint {
  return referenceFunction<bigint>(text, [])();
}

function withoutBrackets(text: string): string {
  return text.replace(/[()]/g, "");
}
