import { z } from "zod";
import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { at, expectListable, indices, IS_SUBSET, isSubset, total } from "../lists.ts";

const MAX_ITEMS = 100;
const MAX_CAPACITY = 100_000;
const MAX_AMOUNT = 10 ** 12;

const amounts = z.array(z.int().min(0).max(MAX_AMOUNT)).min(1).max(MAX_ITEMS);
const fields = { weights: amounts, values: amounts, capacity: z.int().min(0).max(MAX_CAPACITY) };

export type Knapsack = SpecOf<typeof fields>;

export interface Packing {
  readonly answer: number;
  readonly items: readonly number[];
}

/** A packing that shares all but its last item with another. */
interface Load {
  readonly weight: number;
  readonly value: number;
  readonly last?: { readonly item: number; readonly rest: Load };
}

/**
 * A most valuable subset within a weight. Complete means that Lean works out the optimum itself,
 * for every capacity in turn, so every subset that attains it is accepted, in any order.
 */
export const knapsack = defineContract({
  kind: "knapsack",
  scope: "encoded_knapsack_subset_with_greatest_value",
  fields,
  validate({ weights, values }, limits) {
    expectListable(weights.length, limits);
    if (weights.length === values.length) return undefined;
    return `values: expected ${weights.length}, one for each weight, found ${values.length}`;
  },
  prompt: ({ weights, values, capacity }) =>
    `A knapsack holds a total weight of at most ${capacity}. ` +
    "Each of these items can be taken whole, once, or left:\n" +
    weights.map((weight, i) => `\n    item ${i}: weight ${weight}, value ${values[i]}`).join("") +
    "\n\nChoose items that fit together and have the greatest possible total value. Give that " +
    'value as "answer", and the numbers of the chosen items as "items", in any order. ' +
    "If several choices are best, any one will do.",
  submission: () => ({
    answer: shape.natural("total value"),
    items: shape.list(shape.natural("item")),
  }),
  obligation: ({ weights, values, capacity }) => ({
    data: { n: weights.length, weights, values, capacity },
    functions: {
      ...IS_SUBSET,
      "with_item(best, weight, value)":
        "[best[c] if c < weight or best[c - weight] + value < best[c] " +
        "else best[c - weight] + value for c in range(capacity + 1)]",
    },
    task: [
      { let: "empty", be: "[0 for c in range(capacity + 1)]" },
      {
        let: "optimum",
        be: "reduce(lambda best, i: with_item(best, weights[i], values[i]), range(n), empty)[capacity]",
      },
    ],
    answer: [
      { require: "is_subset(items, n)", otherwise: "an item is unknown or repeated" },
      { require: "sum(weights[i] for i in items) <= capacity", otherwise: "the items do not fit" },
      {
        require: "answer == sum(values[i] for i in items)",
        otherwise: "the answer is not the value of the items",
      },
      { require: "answer == optimum", otherwise: "another choice is worth more" },
    ],
  }),
  solve: (spec) => bestPacking(spec),
  accepts(spec, submitted) {
    const items = submitted.items.map(Number);
    const answer = Number(submitted.answer);
    return (
      isSubset(items, spec.weights.length) &&
      total(items.map((i) => at(spec.weights, i))) <= spec.capacity &&
      answer === packing(spec, items).answer &&
      answer === bestPacking(spec).answer
    );
  },
  controls(spec, correct) {
    const items = correct.items.map(Number);
    return {
      feasible_not_optimal: packing(spec, items.slice(1)),
      overweight: packing(spec, indices(spec.weights.length)),
      repeated_item: packing(spec, [...items, ...items.slice(0, 1)]),
      wrong_value: { ...correct, answer: correct.answer + 1n },
      right_value_missing_item: { ...correct, items: items.slice(1) },
      unknown_item: { ...correct, items: [...items, spec.weights.length] },
      reordered: { ...correct, items: items.toReversed() },
    };
  },
});

export function packing({ values }: Knapsack, items: readonly number[]): Packing {
  return { answer: total(items.map((i) => at(values, i))), items };
}

/** Nemhauser and Ullmann's method: keeps, by weight, the loads that no lighter one matches. */
export function bestPacking(spec: Knapsack): Packing {
  let loads: Load[] = [{ weight: 0, value: 0 }];
  for (const item of spec.weights.keys()) loads = withItem(loads, item, spec);
  const items: number[] = [];
  for (let last = loads.at(-1)?.last; last; last = last.rest.last) items.unshift(last.item);
  return packing(spec, items);
}

function withItem(loads: readonly Load[], item: number, spec: Knapsack): Load[] {
  const merged: Load[] = [];
  let [next, greatest] = [0, -1];
  const keep = (load: Load): void => {
    if (load.value <= greatest) return;
    if (merged.at(-1)?.weight === load.weight) merged.pop();
    merged.push(load);
    greatest = load.value;
  };
  for (const rest of loads) {
    const weight = rest.weight + at(spec.weights, item);
    if (weight > spec.capacity) break;
    while (next < loads.length && at(loads, next).weight <= weight) keep(at(loads, next++));
    keep({ weight, value: rest.value + at(spec.values, item), last: { item, rest } });
  }
  loads.slice(next).forEach(keep);
  return merged;
}
