import fc from "fast-check";
import { expect, test } from "vitest";
import { ACCEPTED, below, HUGE, judging, range, REJECTED, subsets, sum } from "./judging.ts";

const { status, refusal, expectSolved, expectBruteForceAgrees } = judging();
const load = (weights, values, capacity) => ({ kind: "knapsack", weights, values, capacity });
const tied = load([3, 2, 2, 4, 0], [5, 3, 3, 6, 0], 4);

test.each([[[1, 2]], [[2, 1]], [[3]], [[4, 3]]])("accepts the best choice %j", async (items) => {
  expect(await status(tied, { answer: 6, items })).toBe(ACCEPTED);
});

test.each([
  ["the greedy choice", 5, [0]],
  ["the right value with other items", 6, [0]],
  ["an item taken twice", 6, [1, 1]],
  ["one unit too much weight", 8, [0, 1]],
  ["an unknown item", 6, [3, 5]],
  ["a huge item", HUGE, [HUGE]],
  ["a huge list", 6, range(100_000)],
])("rejects %s", async (_, answer, items) => {
  expect(await status(tied, { answer, items })).toBe(REJECTED);
});

test("when nothing fits, the best choice is nothing", async () => {
  expect(await status(load([1], [9], 0), { answer: 0, items: [] })).toBe(ACCEPTED);
});

test.each([
  [load([1, 2], [1], 3), "values: expected 2, one for each weight, found 1"],
  [load([1], [1], 100_001), "capacity"],
  [load([-1], [1], 1), "weights[0]"],
])("blames the task: %j", async (specification, cause) => {
  expect(await refusal(specification, { answer: 0, items: [] })).toContain(cause);
});

test("the most items and the greatest capacity are both decided", async () => {
  await expectSolved(
    load(
      range(100),
      range(100).map((i) => 10 ** 12 - i),
      500,
    ),
  );
  await expectSolved(load([99_999, 2], [1, 2], 100_000));
});

test("agrees with brute force on small knapsacks", () =>
  expectBruteForceAgrees(
    fc
      .tuple(fc.array(fc.tuple(below(6), below(6)), { minLength: 1, maxLength: 5 }), below(12))
      .map(([items, capacity]) =>
        load(
          items.map(([w]) => w),
          items.map(([, v]) => v),
          capacity,
        ),
      ),
    ({ weights, values, capacity }) => {
      const choices = subsets(range(weights.length));
      const fits = (items) => sum(items.map((i) => weights[i])) <= capacity;
      const worth = (items) => sum(items.map((i) => values[i]));
      const most = Math.max(...choices.filter(fits).map(worth));
      return choices.map((items) => [
        { answer: worth(items), items },
        fits(items) && worth(items) === most,
      ]);
    },
  ));
