import { Fraction } from "@mathcheck/rl-core";
import { Exclusion } from "../exclusion.ts";
import type { Closed } from "../expression/closed.ts";
import { printExpression, printNumber } from "../expression/print.ts";
import { BARE_CONSTANT, type Literal, unstatedNumber } from "../numbers/grounding.ts";

/** Asks Lean whether an expression has the same value as the specification. */
export type Compare = (expression: string) => Promise<"same" | "different" | "unknown">;

/** Checks that changing each quantity of the question, where it is used, changes the answer. */
export async function mutationFault(
  closed: Closed,
  literals: readonly Literal[],
  compare: Compare,
): Promise<Exclusion | undefined> {
  const matters = async (uses: readonly Literal[], values: Fraction[]): Promise<boolean> => {
    for (const value of values) {
      const mutant = printExpression(closed.tree, {
        number: (_, column) =>
          uses.some((use) => use.column === column) ? printNumber(value) : undefined,
      });
      if ((await compare(mutant)) === "different") return true;
    }
    return false;
  };

  const live: Literal[] = [];
  const idle: Literal[] = [];
  for (const bound of literals.filter(({ isBound }) => isBound)) {
    // The limit of a search can be raised at will, and needs no source.
    if (!(await matters([bound], [bound.value.add(1), bound.value.mul(2)]))) continue;
    if (bound.meanings === 0) return unstatedNumber(closed, bound);
    if (bound.isQuantity) live.push(bound);
  }
  for (const uses of usesByQuantity(literals)) {
    const [first] = uses;
    // Changed together, `48 - 48` shows as padding. But two things may have the same size.
    const groups = first.meanings > 1 ? [uses, ...uses.map((use) => [use])] : [uses];
    let changes = false;
    for (const group of groups) changes ||= await matters(group, replacements(first.value));
    (changes ? live : idle).push(first);
  }

  const [only, ...others] = live;
  if (!only) return BARE_CONSTANT;
  const isAlone = others.every(({ value }) => value.equals(only.value));
  if (isAlone && (await compare(printNumber(only.value))) === "same") return BARE_CONSTANT;
  if (!idle[0]) return undefined;
  const place = closed.locate(idle[0].column);
  return new Exclusion("idle_quantity", `changing the quantity at ${place} changes nothing`);
}

function usesByQuantity(literals: readonly Literal[]): Iterable<[Literal, ...Literal[]]> {
  const groups = new Map<string, [Literal, ...Literal[]]>();
  for (const literal of literals) {
    if (!literal.isQuantity || literal.isBound) continue;
    const key = literal.value.toFraction();
    groups.set(key, [...(groups.get(key) ?? []), literal] as [Literal, ...Literal[]]);
  }
  return groups.values();
}

// A small change can vanish in a rounding, and a rise or a fall in a `min` or a `max`.
function replacements(value: Fraction): Fraction[] {
  return [value.add(1), value.mul(100).add(3), value.d === 1n ? new Fraction(1) : value.div(100)];
}
