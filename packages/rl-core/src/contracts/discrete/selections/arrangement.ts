import { z } from "zod";
import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { neighboursOf } from "../graphs/graph.ts";
import { at, expectListable, indices, IS_SUBSET, isSubset, numbered } from "../lists.ts";
import { canComplete, RANK, searchOrder } from "../search.ts";

const MAX_ITEMS = 16;
const MAX_CLUES = 256;
const IMPOSSIBLE = "no arrangement meets every constraint";

const index = z.int().nonnegative();
const pairs = z
  .array(z.tuple([index, index]).readonly())
  .max(MAX_CLUES)
  .default([]);
const fields = {
  items: z.int().min(2).max(MAX_ITEMS),
  before: pairs,
  distances: z
    .array(z.tuple([index, index, z.int().positive()]).readonly())
    .max(MAX_CLUES)
    .default([]),
  not_adjacent: pairs,
  not_at: pairs,
};

export type Clues = SpecOf<typeof fields>;

/**
 * A permutation that meets every clue. Complete means that every such permutation is accepted.
 * Lean first searches for one, so clues that contradict each other are the task's fault, and
 * clues that are too hard to search are never held against an answer.
 */
export const arrangement = defineContract({
  kind: "arrangement",
  scope: "encoded_permutation_meeting_every_constraint",
  fields,
  validate({ items, before, distances, not_adjacent, not_at }, limits) {
    expectListable(items, limits);
    for (const [name, clues] of Object.entries({ before, distances, not_adjacent, not_at })) {
      for (const [i, [a, b]] of clues.entries()) {
        const most = Math.max(a, b);
        if (most >= items) return `${name}[${i}]: expected numbers below ${items}, found ${most}`;
        if (a === b && name !== "not_at") return `${name}[${i}]: expected two different items`;
      }
    }
    return undefined;
  },
  prompt(spec) {
    const clues = describeClues(spec).map((clue) => `\n    ${clue}`);
    return (
      `Put ${spec.items} items, ${numbered(spec.items)}, in a row, one in each of the ` +
      `positions 0 (leftmost) to ${spec.items - 1} (rightmost)` +
      (clues.length > 0 ? `, so that all of these hold:\n${clues.join("")}` : ".") +
      '\n\nAs "answer", list the items from left to right. If several rows work, any one will do.'
    );
  },
  submission: ({ items }) => ({ answer: shape.list(shape.natural("item"), { length: items }) }),
  obligation({ items, before, distances, not_adjacent, not_at }) {
    // A distance leaves an item two places at most, so it counts for several looser clues.
    const links = [before, not_adjacent, ...Array<typeof distances>(4).fill(distances)].flat();
    const isConfined = (item: number): boolean =>
      2 * not_at.filter(([a]) => a === item).length > items;
    const order = searchOrder(
      neighboursOf(items, links),
      indices(items).map(isConfined).map(Number),
    );
    return {
      data: { n: items, before, distances, not_adjacent, not_at, order },
      functions: {
        ...IS_SUBSET,
        "extensions(places)":
          "[places + [p] for p in allowed[len(places)] " +
          "if all(least <= abs(p - places[j]) <= most for j, least, most in gaps[len(places)]) " +
          "and all(side * (p - places[j]) > 0 for j, side in sides[len(places)]) " +
          "and p not in places]",
        // Of clues that start with two items, those that the search can test at its step k.
        "due(clues, k)": "[c for c in clues if max(rank[c[0]], rank[c[1]]) == k]",
        "other(c)": "min(rank[c[0]], rank[c[1]])",
      },
      task: [
        ...RANK,
        { let: "allowed", be: "[[p for p in range(n) if [v, p] not in not_at] for v in order]" },
        {
          // The search places items, and would be slow to notice a position that takes none.
          require: "all(any(p in places for places in allowed) for p in range(n))",
          otherwise: IMPOSSIBLE,
        },
        {
          let: "gaps",
          be:
            "[[[other(c), c[2], c[2]] for c in due(distances, k)] " +
            "+ [[other(c), 2, n] for c in due(not_adjacent, k)] for k in range(n)]",
        },
        {
          let: "sides",
          be: "[[[other(c), rank[c[1]] - rank[c[0]]] for c in due(before, k)] for k in range(n)]",
        },
        {
          require: canComplete(items, (places) => `extensions(${places})`),
          otherwise: IMPOSSIBLE,
        },
      ],
      answer: [
        { require: "is_subset(answer, n)", otherwise: "an item is unknown or repeated" },
        { let: "place", be: "[p for v in range(n) for p in range(n) if answer[p] == v]" },
        {
          require: "all(place[a] < place[b] for a, b in before)",
          otherwise: "two items are in the wrong order",
        },
        {
          require: "all(abs(place[a] - place[b]) == d for a, b, d in distances)",
          otherwise: "two items are the wrong distance apart",
        },
        {
          require: "all(abs(place[a] - place[b]) > 1 for a, b in not_adjacent)",
          otherwise: "two items are next to each other that must not be",
        },
        {
          require: "all(place[a] != p for a, p in not_at)",
          otherwise: "an item is in a position where it must not be",
        },
      ],
    };
  },
  solve(spec) {
    const answer = completeRow(spec, [], new Set());
    return answer && { answer };
  },
  accepts(spec, { answer }) {
    const row = answer.map(Number);
    return isSubset(row, spec.items) && row.every((_, p) => mayEndIn(spec, row.slice(0, p + 1)));
  },
  controls: ({ items }, { answer }) => ({
    first_two_exchanged: { answer: answer.with(0, at(answer, 1)).with(1, at(answer, 0)) },
    reversed: { answer: answer.toReversed() },
    positions_for_items: { answer: indices(items).map((item) => answer.indexOf(BigInt(item))) },
    repeated_item: { answer: answer.with(0, at(answer, 1)) },
    numbered_from_one: { answer: answer.map((item) => item + 1n) },
  }),
});

function describeClues({ before, distances, not_adjacent, not_at }: Clues): string[] {
  return [
    ...before.map(([a, b]) => `Item ${a} is somewhere to the left of item ${b}.`),
    ...distances.map(([a, b, d]) => `The positions of items ${a} and ${b} differ by exactly ${d}.`),
    ...not_adjacent.map(([a, b]) => `Items ${a} and ${b} are not next to each other.`),
    ...not_at.map(([a, p]) => `Item ${a} is not in position ${p}.`),
  ];
}

/** Fills the row from the left, remembering the states from which that has failed. */
function completeRow(spec: Clues, row: number[], failed: Set<string>): number[] | undefined {
  if (row.length === spec.items) return row;
  const rest = indices(spec.items).filter((item) => !row.includes(item));
  const awaited = spec.distances.map(([a, b]) =>
    row.includes(a) === row.includes(b) ? "" : Math.max(row.indexOf(a), row.indexOf(b)),
  );
  const state = [row.at(-1), rest, awaited].join(";");
  if (failed.has(state)) return undefined;
  for (const item of rest) {
    const longer = [...row, item];
    const complete = mayEndIn(spec, longer) && completeRow(spec, longer, failed);
    if (complete) return complete;
  }
  failed.add(state);
  return undefined;
}

/** Whether the last item of a row's beginning may stand where it does. */
function mayEndIn(spec: Clues, row: readonly number[]): boolean {
  const p = row.length - 1;
  const [item, previous] = [row[p], row[p - 1]];
  const keeps = (a: number, b: number, d: number): boolean => {
    if (item !== a) return row[p - d] !== b || row.includes(a);
    return row.includes(b) ? row[p - d] === b : p + d < spec.items;
  };
  return (
    spec.before.every(([a, b]) => b !== item || row.includes(a)) &&
    spec.not_at.every(([a, position]) => a !== item || position !== p) &&
    spec.not_adjacent.every((pair) => !pair.every((a) => a === item || a === previous)) &&
    spec.distances.every(([a, b, d]) => keeps(a, b, d) && keeps(b, a, d))
  );
}
