import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ACCEPTED,
  below,
  HUGE,
  judging,
  MALFORMED,
  product,
  range,
  REJECTED,
  subsets,
  sum,
} from "./judging.ts";

const { status, refusal, expectSolved, expectBruteForceAgrees } = judging();
const network = (edges, more = {}) => ({
  kind: "maximum_flow",
  vertices: 3,
  edges,
  source: 0,
  sink: 2,
  ...more,
});
const fork = network([
  [0, 1, 2],
  [1, 2, 1],
  [1, 2, 1],
  [1, 1, 5],
]);

test("any minimum cut goes with any maximum flow", async () => {
  expect(await status(fork, { answer: 2, flow: [2, 1, 1, 0], cut: [0] })).toBe(ACCEPTED);
  expect(await status(fork, { answer: 2, flow: [2, 1, 1, 5], cut: [1, 0] })).toBe(ACCEPTED);
});

test.each([
  ["feasible but not maximum", { answer: 1, flow: [1, 1, 0, 0], cut: [0] }],
  ["over capacity", { answer: 2, flow: [2, 2, 0, 0], cut: [0] }],
  ["not conserved", { answer: 2, flow: [2, 1, 0, 0], cut: [0] }],
  ["an empty cut", { answer: 0, flow: [0, 0, 0, 0], cut: [] }],
  ["the sink in the cut", { answer: 0, flow: [0, 0, 0, 0], cut: [0, 1, 2] }],
  ["a repeated vertex", { answer: 2, flow: [2, 1, 1, 0], cut: [0, 0] }],
  ["an unknown vertex", { answer: 2, flow: [2, 1, 1, 0], cut: [0, 3] }],
  ["huge amounts", { answer: HUGE, flow: [HUGE, HUGE, 0, 0], cut: [0] }],
  ["a huge cut", { answer: 2, flow: [2, 1, 1, 0], cut: range(100_000) }],
])("rejects %s", async (_, answer) => {
  expect(await status(fork, answer)).toBe(REJECTED);
});

test("a negative or missing amount is malformed", async () => {
  expect(await status(fork, { answer: 2, flow: [2, 1, 1, -1], cut: [0] })).toBe(MALFORMED);
  expect(await status(fork, { answer: 2, flow: [2, 1, 1], cut: [0] })).toBe(MALFORMED);
});

test("with no edges, the flow is empty", async () => {
  expect(await status(network([]), { answer: 0, flow: [], cut: [0, 1] })).toBe(ACCEPTED);
});

test("a source that is the sink, or an unknown sink, is the task's fault", async () => {
  const answer = { answer: 0, flow: [], cut: [0] };
  expect(await refusal(network([], { sink: 0 }), answer)).toContain("must differ");
  expect(await refusal(network([], { sink: 3 }), answer)).toContain("sink: expected a vertex");
});

test("at the caps, the right answer is accepted", async () => {
  const edges = range(2000).map((e) => [e % 200, (e * e + (e >> 3)) % 200, 10 ** 12 - e]);
  await expectSolved(network(edges, { vertices: 200, sink: 199 }));
});

test("agrees with brute force on small networks", () =>
  expectBruteForceAgrees(
    fc
      .array(fc.tuple(below(3), below(3), below(3)), { maxLength: 4 })
      .map((edges) => network(edges)),
    ({ edges }) => {
      const out = (flow, x) => sum(edges.map(([u, v], e) => flow[e] * ((u === x) - (v === x))));
      const flows = product(edges.map(([, , c]) => range(c + 1)));
      const most = Math.max(...flows.filter((f) => out(f, 1) === 0).map((f) => out(f, 0)));
      const size = (cut) =>
        sum(edges.map(([u, v, c]) => (cut.includes(u) && !cut.includes(v) ? c : 0)));
      return flows.flatMap((flow) =>
        subsets([1]).map((rest) => [
          { answer: Math.max(out(flow, 0), 0), flow, cut: [...rest, 0] },
          out(flow, 1) === 0 && out(flow, 0) === most && size([...rest, 0]) === most,
        ]),
      );
    },
  ));
