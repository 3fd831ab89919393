import { Fraction } from "@mathcheck/rl-core";
import { Exclusion } from "../exclusion.ts";
import type { Closed } from "../expression/closed.ts";
import { printExpression } from "../expression/print.ts";
import { statedQuantities } from "./quantities.ts";
import { unitFactors } from "./units.ts";

/** A number written in a specification, and what the question has to do with it. */
export interface Literal {
  readonly value: Fraction;
  readonly column: number;
  /** It is in the end of a range, and so may be only the limit of a search. */
  readonly isBound: boolean;
  /** The question states it. */
  readonly isQuantity: boolean;
  /** How many separate things it could stand for: 0 if nothing accounts for it. */
  readonly meanings: number;
}

export const BARE_CONSTANT = new Exclusion(
  "bare_constant",
  "the answer is written down, not computed from the question's quantities",
);

/** A specification's numbers, 0 and 1 aside. `vouched` are those that a review accounts for. */
export function groundLiterals(
  { tree }: Closed,
  question: string,
  vouched: readonly string[] = [],
): Literal[] {
  const stated = statedQuantities(question);
  // Doubling and halving are too often implied ("there and back") to need a review.
  const implied = new Set(["2", ...unitFactors(question)]);
  for (const number of vouched) implied.add(new Fraction(number).toFraction());
  const literals: Literal[] = [];
  printExpression(tree, {
    number(value, column, { inBound }) {
      if (value.equals(0) || value.equals(1)) return undefined;
      // A range that takes in a quantity stops one after it.
      const keys = (inBound ? [value, value.sub(1)] : [value]).map((form) => form.toFraction());
      const mentions = Math.max(...keys.map((key) => stated.get(key) ?? 0));
      const meanings = mentions + Number(keys.some((key) => implied.has(key)));
      literals.push({ value, column, isBound: inBound, isQuantity: mentions > 0, meanings });
      return undefined;
    },
  });
  return literals;
}

/** What can be seen to be wrong with a specification's numbers without computing anything. */
export function groundingFault(
  closed: Closed,
  literals: readonly Literal[],
): Exclusion | undefined {
  if (closed.tree.kind === "literal" || !literals.some(({ isQuantity }) => isQuantity)) {
    return BARE_CONSTANT;
  }
  const unstated = literals.find(({ meanings, isBound }) => meanings === 0 && !isBound);
  return unstated && unstatedNumber(closed, unstated);
}

export function unstatedNumber({ locate }: Closed, { column }: Literal): Exclusion {
  return new Exclusion(
    "unstated_number",
    `the number at ${locate(column)} is not in the question, its units or a review's "constants"`,
  );
}
