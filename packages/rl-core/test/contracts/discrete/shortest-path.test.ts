import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ACCEPTED,
  below,
  HUGE,
  isDistinct,
  judging,
  range,
  REJECTED,
  sum,
  words,
} from "./judging.ts";

const { status, refusal, expectBruteForceAgrees } = judging();
const graph = (edges, more = {}) => ({
  kind: "shortest_path",
  vertices: 4,
  edges,
  source: 0,
  target: 3,
  ...more,
});
const diamond = graph([
  [0, 1, 1],
  [3, 1, 2],
  [0, 2, 2],
  [2, 3, 1],
  [0, 3, 4],
]);

test("either of two shortest paths is accepted, and a longer one is not", async () => {
  expect(await status(diamond, { answer: 3, path: [0, 1, 3] })).toBe(ACCEPTED);
  expect(await status(diamond, { answer: 3, path: [0, 2, 3] })).toBe(ACCEPTED);
  expect(await status(diamond, { answer: 4, path: [0, 3] })).toBe(REJECTED);
  expect(await status(diamond, { answer: 3, path: [0, 3] })).toBe(REJECTED);
});

test("a directed edge cannot be taken backwards", async () => {
  expect(await status({ ...diamond, directed: true }, { answer: 3, path: [0, 1, 3] })).toBe(
    REJECTED,
  );
});

test("a loop of length zero does not make a walk a path", async () => {
  const looped = graph([
    [0, 0, 0],
    [0, 3, 5],
    [3, 0, 2],
  ]);
  expect(await status(looped, { answer: 2, path: [0, 3] })).toBe(ACCEPTED);
  expect(await status(looped, { answer: 2, path: [0, 0, 3] })).toBe(REJECTED);
});

test("from a vertex to itself, the path is that vertex", async () => {
  const point = graph([], { vertices: 1, target: 0 });
  expect(await status(point, { answer: 0, path: [0] })).toBe(ACCEPTED);
  expect(await status(point, { answer: 0, path: [] })).toBe(REJECTED);
});

test.each([
  [graph([[0, 1, 1]]), "no path leads"],
  [graph([[0, 4, 1]]), "edges[0]: expected a vertex from 0 to 3, found 4"],
  [graph([], { target: 4 }), "target: expected a vertex"],
  [graph([[0, 3, -1]]), "edges[0][2]"],
  [graph([], { vertices: 201 }), "vertices"],
])("blames the task: %j", async (specification, cause) => {
  expect(await refusal(specification, { answer: 1, path: [0, 3] })).toContain(cause);
});

test("at the caps, the right answer is accepted and absurd ones are rejected", async () => {
  const edges = range(2000).map((e) => [
    e < 199 ? e : 0,
    e < 199 ? e + 1 : e % 200,
    e < 199 ? 1 : 1000,
  ]);
  const chain = graph(edges, { vertices: 200, target: 199, directed: true });
  expect(await status(chain, { answer: 199, path: range(200) })).toBe(ACCEPTED);
  expect(await status(chain, { answer: HUGE, path: range(100_000) })).toBe(REJECTED);
  expect(await status(chain, { answer: HUGE, path: Array(200).fill(HUGE) })).toBe(REJECTED);
});

test("agrees with brute force on small graphs", () =>
  expectBruteForceAgrees(
    fc.record(
      {
        kind: fc.constant("shortest_path"),
        vertices: fc.constant(4),
        edges: fc.array(fc.tuple(below(4), below(4), below(4)), { maxLength: 8 }),
        directed: fc.boolean(),
        source: below(4),
        target: below(4),
      },
      { noNullPrototype: true },
    ),
    ({ edges, directed, source, target }) => {
      const arcs = directed ? edges : [...edges, ...edges.map(([u, v, w]) => [v, u, w])];
      const step = (a, b) =>
        Math.min(...arcs.filter(([u, v]) => u === a && v === b).map((e) => e[2]));
      const length = (path) => sum(path.slice(1).map((v, i) => step(path[i], v)));
      const walks = range(4)
        .flatMap((size) => words(size, 4))
        .map((rest) => [source, ...rest])
        .filter((walk) => walk.at(-1) === target);
      const least = Math.min(...walks.map(length));
      return walks.map((path) =>
        length(path) < Infinity
          ? [{ answer: length(path), path }, isDistinct(path) && length(path) === least]
          : [{ answer: least < Infinity ? least : 0, path }, false],
      );
    },
  ));
