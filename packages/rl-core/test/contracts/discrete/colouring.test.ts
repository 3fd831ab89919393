import fc from "fast-check";
import { expect, test } from "vitest";
import { ACCEPTED, HUGE, judging, product, range, REJECTED } from "./judging.ts";

const { status, refusal, expectControlsAgree, expectBruteForceAgrees } = judging();
const limited = judging({ limits: { taskSteps: 20_000 } });
const graph = (vertices, edges) => ({ kind: "colouring", vertices, edges });
const pairsOf = (size) => range(size).flatMap((v) => range(v).map((u) => [u, v]));
const cycle = range(5).map((v) => [v, (v + 1) % 5]);
const pentagon = graph(5, cycle);
// Grötzsch's graph needs four colours, though it has no triangle.
const grotzsch = graph(
  11,
  cycle.flatMap(([u, v]) => [
    [u, v],
    [u + 5, v],
    [u, v + 5],
    [u + 5, 10],
  ]),
);
const fourColours = { answer: 4, colours: [0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 3] };

test("any optimal colouring is accepted, whatever its colours are called", async () => {
  expect(await status(pentagon, { answer: 3, colours: [0, 1, 0, 1, 2] })).toBe(ACCEPTED);
  expect(await status(pentagon, { answer: 3, colours: [2, 0, 1, 2, 1] })).toBe(ACCEPTED);
});

test.each([
  ["proper but wasteful", 4, [0, 1, 0, 2, 3]],
  ["an overstated number", 4, [0, 1, 0, 1, 2]],
  ["an understated number", 3, [0, 1, 0, 2, 3]],
  ["too few colours", 2, [0, 1, 0, 1, 0]],
  ["huge colours", HUGE, [0, 1, 0, 1, HUGE - 1n]],
])("rejects %s", async (_, answer, colours) => {
  expect(await status(pentagon, { answer, colours })).toBe(REJECTED);
});

test("the fewest colours need no clique to show it", async () => {
  expect(await status(grotzsch, fourColours)).toBe(ACCEPTED);
});

test("a loop, too many vertices or too long a search is the task's fault", async () => {
  const answer = { answer: 1, colours: [0] };
  expect(await refusal(graph(1, [[0, 0]]), answer)).toContain("joins a vertex to itself");
  expect(await refusal(graph(33, []), answer)).toContain("vertices");
  expect(await limited.refusal(grotzsch, fourColours)).toContain("taskSteps");
});

test.each([
  ["one vertex", graph(1, [])],
  ["no edges", graph(32, [])],
  ["every edge", graph(32, pairsOf(32))],
  [
    "a large star beside a small clique",
    graph(32, [...pairsOf(5), ...range(26).map((v) => [5, v + 6])]),
  ],
])("decides a graph with %s", (_, specification) => expectControlsAgree(specification));

test("agrees with brute force on small graphs", () =>
  expectBruteForceAgrees(
    fc
      .array(fc.constantFrom(...pairsOf(5)), { maxLength: 20, size: "max" })
      .map((edges) => graph(5, edges)),
    ({ edges }) => {
      const all = product(range(5).map((v) => range(v + 1)));
      const isProper = (colours) => edges.every(([u, v]) => colours[u] !== colours[v]);
      const size = (colours) => Math.max(...colours) + 1;
      const fewest = Math.min(...all.filter(isProper).map(size));
      return all.map((colours) => [
        { answer: size(colours), colours },
        isProper(colours) && size(colours) === fewest,
      ]);
    },
  ));
