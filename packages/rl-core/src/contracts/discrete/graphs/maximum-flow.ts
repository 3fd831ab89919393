import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { at, expectListable, indices, IS_SUBSET, isSubset, total } from "../lists.ts";
import {
  describeEdges,
  describeVertices,
  unknownVertex,
  vertex,
  vertexCount,
  weightedEdges,
} from "./graph.ts";

const fields = { vertices: vertexCount, edges: weightedEdges, source: vertex, sink: vertex };

export type Network = SpecOf<typeof fields>;

export interface Flow {
  readonly answer: number;
  readonly flow: readonly number[];
  readonly cut: readonly number[];
}

/**
 * A maximum flow with a minimum cut. No flow's value exceeds any cut's capacity, so a pair that
 * are equal are both optimal. Complete means that every such pair in integers is accepted; by
 * Ford and Fulkerson's theorem every network has one.
 */
export const maximumFlow = defineContract({
  kind: "maximum_flow",
  scope: "encoded_network_flow_with_equal_cut",
  fields,
  validate({ vertices, edges, source, sink }, limits) {
    expectListable(Math.max(vertices, edges.length), limits);
    if (source === sink) return `the source and the sink must differ, but both are ${source}`;
    return unknownVertex(vertices, edges, { source, sink });
  },
  prompt: ({ vertices, edges, source, sink }) =>
    `A network has ${describeVertices(vertices)}. ` +
    describeEdges(edges, "(u, v, c) leads one way from u to v and has capacity c") +
    `\n\nFind a maximum flow from the source, vertex ${source}, to the sink, vertex ${sink}, ` +
    'and a minimum cut. Give the value of the flow as "answer". As "flow", give the integer ' +
    'amount on each edge, in the order in which the edges are listed. As "cut", give the ' +
    "vertices on the source's side of the cut, the source included, each once and in any order. " +
    "Any maximum flow and any minimum cut will do.",
  submission: ({ edges }) => ({
    answer: shape.natural("value"),
    flow: shape.list(shape.natural("amount"), { length: edges.length }),
    cut: shape.list(shape.natural("vertex")),
  }),
  obligation: ({ vertices, edges, source, sink }) => ({
    data: { n: vertices, m: edges.length, edges, source, sink },
    functions: {
      ...IS_SUBSET,
      "through(v, end)": "sum(flow[e] for e in range(m) if edges[e][end] == v)",
      "outflow(v)": "through(v, 0) - through(v, 1)",
    },
    answer: [
      {
        require: "all(flow[e] <= edges[e][2] for e in range(m))",
        otherwise: "an edge carries more than its capacity",
      },
      {
        require: "all(outflow(v) == 0 for v in range(n) if v != source and v != sink)",
        otherwise: "the flow is not conserved at some vertex",
      },
      { require: "answer == outflow(source)", otherwise: "the answer is not the flow's value" },
      { require: "is_subset(cut, n)", otherwise: "the cut has an unknown or repeated vertex" },
      {
        require: "source in cut and sink not in cut",
        otherwise: "the cut does not separate the source from the sink",
      },
      {
        require: "answer == sum(c for u, v, c in edges if u in cut and v not in cut)",
        otherwise: "the flow is not maximum, or the cut is not minimum",
      },
    ],
  }),
  solve: (spec) => greatestFlow(spec),
  accepts(spec, submitted) {
    const { vertices, edges, source, sink } = spec;
    const [flow, cut] = [submitted.flow.map(Number), submitted.cut.map(Number)];
    if (edges.some(([, , capacity], e) => at(flow, e) > capacity)) return false;
    const { answer } = greatestFlow(spec);
    const surplus = indices(vertices).map((v) => answer * (+(v === source) - +(v === sink)));
    edges.forEach(([u, v], e) => {
      surplus[u] = at(surplus, u) - at(flow, e);
      surplus[v] = at(surplus, v) + at(flow, e);
    });
    return (
      Number(submitted.answer) === answer &&
      surplus.every((amount) => amount === 0) &&
      isSubset(cut, vertices) &&
      cut.includes(source) &&
      !cut.includes(sink) &&
      cutCapacity(spec, cut) === answer
    );
  },
  controls({ vertices, edges, source, sink }, correct) {
    const zero = edges.map(() => 0);
    return {
      feasible_not_maximum: { ...correct, answer: 0, flow: zero },
      zero_flow_no_cut: { answer: 0, flow: zero, cut: indices(vertices) },
      wrong_value: { ...correct, answer: correct.answer + 1n },
      right_value_zero_flow: { ...correct, flow: zero },
      every_edge_full: { ...correct, flow: edges.map(([, , capacity]) => capacity) },
      source_alone: { ...correct, cut: [source] },
      sink_alone: { ...correct, cut: indices(vertices).filter((v) => v !== sink) },
      repeated_vertex: { ...correct, cut: [...correct.cut, source] },
      reordered_cut: { ...correct, cut: correct.cut.toReversed() },
    };
  },
});

/** Edmonds and Karp's method. Arc 2e runs along edge e, and arc 2e + 1 against it. */
export function greatestFlow({ vertices, edges, source, sink }: Network): Flow {
  const room: number[] = [];
  const heads: number[] = [];
  const leaving = indices(vertices).map((): number[] => []);
  for (const [u, v, capacity] of edges) {
    at(leaving, u).push(room.length);
    at(leaving, v).push(room.length + 1);
    room.push(capacity, 0);
    heads.push(v, u);
  }
  for (let answer = 0; ;) {
    const reached = [source];
    const arrival = Array<number>(vertices).fill(-1);
    for (const u of reached) {
      for (const arc of at(leaving, u)) {
        const v = at(heads, arc);
        if (room[arc] === 0 || v === source || arrival[v] !== -1) continue;
        arrival[v] = arc;
        reached.push(v);
      }
    }
    if (arrival[sink] === -1) {
      return { answer, flow: edges.map((_, e) => at(room, 2 * e + 1)), cut: reached };
    }
    const arcs: number[] = [];
    for (let v = sink; v !== source; v = at(heads, at(arrival, v) ^ 1)) arcs.push(at(arrival, v));
    const amount = Math.min(...arcs.map((arc) => at(room, arc)));
    for (const arc of arcs) {
      room[arc] = at(room, arc) - amount;
      room[arc ^ 1] = at(room, arc ^ 1) + amount;
    }
    answer += amount;
  }
}

export function cutCapacity({ edges }: Network, cut: readonly number[]): number {
  return total(edges.map((e) => (cut.includes(e[0]) && !cut.includes(e[1]) ? e[2] : 0)));
}
