import type { Edge } from "../../../contracts/discrete/graphs/graph.ts";
import { at, indices } from "../../../contracts/discrete/lists.ts";
import { arrangement, type Clues } from "../../../contracts/discrete/selections/arrangement.ts";
import { defineFamily } from "../../../generation/family.ts";
import { ascending, distinctPairs, twoOf } from "../pairs.ts";

/** Clues that are all true of one hidden row. */
export const rowPuzzle = defineFamily({
  name: "row_puzzle",
  contract: arrangement,
  levels: [
    { items: 4, before: 2, distances: 1, apart: 1, barred: 2 },
    { items: 5, before: 3, distances: 2, apart: 1, barred: 1 },
    { items: 7, before: 4, distances: 3, apart: 2, barred: 3 },
    { items: 10, before: 8, distances: 6, apart: 4, barred: 5 },
    { items: 13, before: 12, distances: 10, apart: 5, barred: 7 },
  ],
  draw(random, { items, before, distances, apart, barred }) {
    const place = random.shuffle(indices(items));
    const gap = ([a, b]: Edge): number => at(place, b) - at(place, a);
    const pairs = (count: number, isTrue: (pair: Edge) => boolean): Edge[] =>
      distinctPairs(count, () => {
        const pair = twoOf(random, items);
        return isTrue(pair) ? pair : undefined;
      });
    const spaced = distinctPairs(distances, () => ascending(twoOf(random, items)));
    return {
      items,
      before: pairs(before, (pair) => gap(pair) > 0),
      distances: spaced.map((pair) => [...pair, Math.abs(gap(pair))] as const),
      not_adjacent: pairs(apart, (pair) => pair[0] < pair[1] && Math.abs(gap(pair)) > 1),
      not_at: distinctPairs(barred, () => {
        const [item, position] = [random.integer(0, items - 1), random.integer(0, items - 1)];
        return place[item] === position ? undefined : [item, position];
      }),
    };
  },
  shortcuts: (clues) => ({
    identity: { answer: indices(clues.items) },
    reversed: { answer: indices(clues.items).reverse() },
    least_item_free_to_go: { answer: sortedByOrderClues(clues) },
  }),
});

function sortedByOrderClues({ items, before }: Clues): number[] {
  const row: number[] = [];
  const isFree = (item: number): boolean =>
    !row.includes(item) && before.every(([a, b]) => b !== item || row.includes(a));
  while (row.length < items) row.push(indices(items).findIndex(isFree));
  return row;
}
