import { at, indices, total } from "../../../contracts/discrete/lists.ts";
import {
  bestPacking,
  type Knapsack,
  knapsack,
  type Packing,
  packing,
} from "../../../contracts/discrete/selections/knapsack.ts";
import { defineFamily } from "../../../generation/family.ts";

/** Values stay close to weights, which leaves many choices nearly as good as the best. */
export const bestLoad = defineFamily({
  name: "best_load",
  contract: knapsack,
  levels: [
    { items: 3, heaviest: 9, spread: 9, tricky: false },
    { items: 5, heaviest: 15, spread: 12, tricky: false },
    { items: 8, heaviest: 30, spread: 15, tricky: true },
    { items: 12, heaviest: 36, spread: 15, tricky: true },
    { items: 18, heaviest: 40, spread: 15, tricky: true },
  ],
  draw(random, { items, heaviest, spread, tricky }) {
    const weights = indices(items).map(() => random.integer(Math.ceil(heaviest / 5), heaviest));
    const values = weights.map((weight) => weight + random.integer(0, spread));
    const share = Math.floor((total(weights) * random.integer(25, 40)) / 100);
    const load = { weights, values, capacity: Math.max(share, ...weights) };
    if (!tricky) return load;
    const { answer } = bestPacking(load);
    return Object.values(guesses(load)).some((guess) => guess.answer === answer) ? undefined : load;
  },
  shortcuts: guesses,
});

function guesses(load: Knapsack): Record<string, Packing> {
  const weight = (i: number): number => at(load.weights, i);
  const value = (i: number): number => at(load.values, i);
  function greedy(order: (a: number, b: number) => number): Packing {
    const items: number[] = [];
    let room = load.capacity;
    for (const i of indices(load.weights.length).sort(order)) {
      if (weight(i) > room) continue;
      items.push(i);
      room -= weight(i);
    }
    return packing(load, items);
  }
  return {
    as_listed: greedy((a, b) => a - b),
    greedy_by_value: greedy((a, b) => value(b) - value(a)),
    greedy_by_ratio: greedy((a, b) => value(b) * weight(a) - value(a) * weight(b)),
    lightest_first: greedy((a, b) => weight(a) - weight(b)),
  };
}
