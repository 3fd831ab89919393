import type { StepSource } from "@mathcheck/engine";
import { compareValues } from "../../reference/order.ts";
import { at, indices } from "./lists.ts";

/** Task steps that give `rank[v]`, the place of `v` in `order`, a permutation of `range(n)`. */
export const RANK: readonly StepSource[] = [
  {
    require: "sorted(order) == [v for v in range(n)]",
    otherwise: "the order of the search is not a permutation",
  },
  { let: "rank", be: "[k for v in range(n) for k in range(n) if order[k] == v]" },
];

/**
 * A condition for obligations: backtracking can grow the empty list to `length` items.
 * `extensions` gives the text for all the ways to add one item to the list of the given name.
 */
export function canComplete(length: number, extensions: (partial: string) => string): string {
  const loops = indices(length).map(
    (k) => `for partial${k} in ${extensions(k === 0 ? "[]" : `partial${k - 1}`)}`,
  );
  return `any(True ${loops.join(" ")})`;
}

/**
 * An order in which backtracking meets conflicts early: higher tiers first, and within a tier
 * whatever has most links to those before it. It affects the search's speed, never its result.
 */
export function searchOrder(
  neighbours: readonly (readonly number[])[],
  tiers: readonly number[] = [],
): number[] {
  const order: number[] = [];
  const earlier = neighbours.map(() => 0);
  const priority = (v: number): number[] => [
    tiers[v] ?? 0,
    at(earlier, v),
    at(neighbours, v).length,
  ];
  for (let rest = indices(neighbours.length); rest.length > 0;) {
    const next = rest.reduce((a, b) => (compareValues(priority(b), priority(a)) > 0 ? b : a));
    order.push(next);
    rest = rest.filter((v) => v !== next);
    for (const v of at(neighbours, next)) earlier[v] = at(earlier, v) + 1;
  }
  return order;
}
