import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ACCEPTED,
  below,
  HUGE,
  isDistinct,
  judging,
  product,
  range,
  REJECTED,
  subsets,
} from "./judging.ts";

const { status, refusal, expectSolved, expectBruteForceAgrees } = judging();
const graph = (edges, left = 2, right = 3) => ({ kind: "bipartite_matching", left, right, edges });
const zigzag = graph([
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 0],
]);
const right = {
  answer: 2,
  matching: [
    [1, 0],
    [0, 1],
  ],
  left_cover: [1, 0],
  right_cover: [],
};

test("any minimum cover is accepted, in any order", async () => {
  expect(await status(zigzag, right)).toBe(ACCEPTED);
  expect(await status(zigzag, { ...right, left_cover: [0], right_cover: [0] })).toBe(ACCEPTED);
});

test.each([
  ["maximal but not maximum", { answer: 1, matching: [[0, 0]], left_cover: [0] }],
  [
    "both of two parallel edges",
    {
      matching: [
        [1, 0],
        [1, 0],
      ],
    },
  ],
  [
    "a pair that is no edge",
    {
      matching: [
        [0, 0],
        [1, 1],
      ],
    },
  ],
  ["a cover that misses an edge", { left_cover: [1], right_cover: [1] }],
  ["a cover that is too large", { right_cover: [2] }],
  ["a repeated vertex in the cover", { left_cover: [0, 1, 1] }],
  [
    "huge vertices",
    {
      matching: [
        [HUGE, 0],
        [0, HUGE],
      ],
    },
  ],
  ["a huge matching", { answer: 100_000, matching: range(100_000).map((i) => [i, i]) }],
  ["a huge cover", { right_cover: range(100_000) }],
])("rejects %s", async (_, change) => {
  expect(await status(zigzag, { ...right, ...change })).toBe(REJECTED);
});

test("with no edges, everything is empty", async () => {
  const empty = { answer: 0, matching: [], left_cover: [], right_cover: [] };
  expect(await status(graph([]), empty)).toBe(ACCEPTED);
});

test("an edge at an unknown vertex is the task's fault", async () => {
  expect(await refusal(graph([[2, 0]]), right)).toContain("a left vertex below 2");
});

test("at the caps, the right answer is accepted", () =>
  expectSolved(
    graph(
      range(2000).map((e) => [e % 200, (7 * e + (e >> 4)) % 200]),
      200,
      200,
    ),
  ));

test("agrees with brute force on small graphs", () =>
  expectBruteForceAgrees(
    fc.array(fc.tuple(below(3), below(3)), { maxLength: 5 }).map((edges) => graph(edges, 3, 3)),
    ({ edges }) => {
      const isMatching = (pairs) => [0, 1].every((end) => isDistinct(pairs.map((p) => p[end])));
      const most = Math.max(
        ...subsets(edges)
          .filter(isMatching)
          .map(({ length }) => length),
      );
      const covers = product([subsets(range(3)), subsets(range(3))]);
      const isCover = ([left, right]) =>
        edges.every(([u, v]) => left.includes(u) || right.includes(v));
      const isLeast = (cover) => isCover(cover) && cover.flat().length === most;
      const isLargest = (pairs) => isMatching(pairs) && pairs.length === most;
      const candidate = (matching, cover) => [
        { answer: matching.length, matching, left_cover: cover[0], right_cover: cover[1] },
        isLargest(matching) && isLeast(cover),
      ];
      return [
        ...subsets(edges).map((pairs) => candidate(pairs, covers.find(isLeast))),
        ...covers.map((cover) => candidate(subsets(edges).find(isLargest), cover)),
      ];
    },
  ));
