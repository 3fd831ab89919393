import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ACCEPTED,
  below,
  HUGE,
  isDistinct,
  judging,
  MALFORMED,
  range,
  REJECTED,
  words,
} from "./judging.ts";

const { status, refusal, expectControlsAgree, expectBruteForceAgrees } = judging();
const row = (items, clues = {}) => ({ kind: "arrangement", items, ...clues });
const puzzle = row(4, {
  before: [[2, 0]],
  distances: [[1, 2, 1]],
  not_adjacent: [[0, 3]],
  not_at: [[3, 3]],
});

test.each([
  [[3, 1, 2, 0], ACCEPTED],
  [[3, 2, 1, 0], ACCEPTED],
  [[1, 2, 3, 0], REJECTED],
  [[2, 3, 1, 0], REJECTED],
  [[3, 1, 2, 2], REJECTED],
  [[4, 1, 2, 0], REJECTED],
  [[3, 1, 2], MALFORMED],
])("the row %j gets %s", async (answer, expected) => {
  expect(await status(puzzle, { answer })).toBe(expected);
});

test("with no clues, any permutation will do, but nothing else", async () => {
  expect(await status(row(16), { answer: range(16).reverse() })).toBe(ACCEPTED);
  expect(await status(row(16), { answer: Array(16).fill(HUGE) })).toBe(REJECTED);
});

test.each([
  [
    {
      before: [
        [13, 14],
        [14, 15],
        [15, 13],
      ],
    },
    "no arrangement meets",
  ],
  [{ distances: [[0, 1, 16]] }, "no arrangement meets"],
  [{ not_at: range(16).map((p) => [15, p]) }, "no arrangement meets"],
  [{ not_at: range(16).map((item) => [item, 7]) }, "no arrangement meets"],
  [
    { not_at: [13, 14, 15].flatMap((item) => range(14).map((p) => [item, p])) },
    "no arrangement meets",
  ],
  [{ before: [[1, 1]] }, "before[0]: expected two different items"],
  [{ not_at: [[0, 16]] }, "not_at[0]: expected numbers below 16, found 16"],
])("blames the task: %j", async (clues, cause) => {
  expect(await refusal(row(16, clues), { answer: range(16) })).toContain(cause);
});

test("a chain that leaves just one order is decided", () =>
  expectControlsAgree(row(12, { before: range(11).map((item) => [item + 1, item]) })));

const two = fc.uniqueArray(below(4), { minLength: 2, maxLength: 2 });
const few = (clue) => fc.array(clue, { maxLength: 2 });

test("agrees with brute force on short rows", () =>
  expectBruteForceAgrees(
    fc
      .record({
        before: few(two),
        distances: few(fc.tuple(two, below(3)).map(([pair, d]) => [...pair, d + 1])),
        not_adjacent: few(two),
        not_at: few(fc.tuple(below(4), below(4))),
      })
      .map((clues) => row(4, clues)),
    ({ before, distances, not_adjacent, not_at }) =>
      words(4, 4)
        .filter(isDistinct)
        .map((answer) => {
          const gap = (a, b) => answer.indexOf(b) - answer.indexOf(a);
          const isRight =
            before.every(([a, b]) => gap(a, b) > 0) &&
            distances.every(([a, b, d]) => Math.abs(gap(a, b)) === d) &&
            not_adjacent.every(([a, b]) => Math.abs(gap(a, b)) !== 1) &&
            not_at.every(([a, p]) => answer[p] !== a);
          return [{ answer }, isRight];
        }),
  ));
