import type { Random } from "../../generation/random.ts";

export type Operator = "+" | "-" | "*" | "/" | "//" | "%";

/** Part of an expression, and how tightly its outermost operator binds. */
export interface Piece {
  readonly text: string;
  readonly binding: number;
}

export const BINDING = { sum: 0, product: 1, atom: 2 } as const;

export interface Calculation {
  readonly operators: readonly Operator[];
  /** Never zero, so that it can be a divisor. */
  readonly operand: (random: Random) => Piece;
  readonly divisor: (random: Random) => Piece;
}

/** A random expression with so many operands. Only a lone operand divides, so it has a value. */
export function drawCalculation(random: Random, operands: number, rules: Calculation): Piece {
  if (operands === 1) return rules.operand(random);
  const operator = random.pick(rules.operators);
  const binding = operator === "+" || operator === "-" ? BINDING.sum : BINDING.product;
  const divides = binding === BINDING.product && operator !== "*";
  const onRight = divides ? 1 : random.integer(1, operands - 1);
  const left = drawCalculation(random, operands - onRight, rules);
  const right = divides ? rules.divisor(random) : drawCalculation(random, onRight, rules);
  // Products on the left are bracketed too, so that nobody has to recall how `a / b * c` groups.
  const leftText = bracketed(left, left.binding < BINDING.atom && binding === BINDING.product);
  return { text: `${leftText} ${operator} ${bracketed(right, right.binding <= binding)}`, binding };
}

function bracketed({ text }: Piece, isNeeded: boolean): string {
  return isNeeded ? `(${text})` : text;
}
