import { z } from "zod";
import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { at, expectListable, indices, IS_SUBSET, isSubset, total } from "../lists.ts";
import {
  describeEdges,
  describeVertices,
  unknownVertex,
  vertex,
  vertexCount,
  type WeightedEdge,
  weightedEdges,
} from "./graph.ts";

const fields = {
  vertices: vertexCount,
  edges: weightedEdges,
  directed: z.boolean().default(false),
  source: vertex,
  target: vertex,
};

export type Journey = SpecOf<typeof fields>;

export interface Route {
  readonly answer: number;
  readonly path: readonly number[];
}

/**
 * A shortest path and its length. Complete means that Lean works out the distance itself, by
 * Bellman and Ford's method, so every path of that length is accepted and no longer one.
 */
export const shortestPath = defineContract({
  kind: "shortest_path",
  scope: "encoded_graph_path_with_least_length",
  fields,
  validate({ vertices, edges, source, target }, limits) {
    expectListable(vertices, limits);
    return unknownVertex(vertices, edges, { source, target });
  },
  prompt: ({ vertices, edges, directed, source, target }) =>
    `${directed ? "A directed" : "An undirected"} graph has ${describeVertices(vertices)}. ` +
    describeEdges(
      edges,
      `(u, v, w) ${directed ? "leads one way from u to v" : "joins u and v"} and has length w`,
    ) +
    `\n\nFind a shortest path from vertex ${source} to vertex ${target}. Give its total length ` +
    'as "answer", and its vertices in order as "path", with both ends and no vertex twice. ' +
    "If there are several, any one will do.",
  submission: () => ({
    answer: shape.natural("length"),
    path: shape.list(shape.natural("vertex")),
  }),
  obligation: (spec) => ({
    data: { n: spec.vertices, entering: entering(spec), source: spec.source, target: spec.target },
    functions: {
      ...IS_SUBSET,
      "lengths(u, v)": "[w for tail, w in entering[v] if tail == u]",
      "nearest(d, v)":
        "reduce(lambda m, a: d[a[0]] + a[1] if d[a[0]] + a[1] < m else m, entering[v], d[v])",
      "relaxed(d)": "[nearest(d, v) for v in range(n)]",
      // A pair of successive estimates. Once they agree, further rounds would change nothing.
      "advanced(pair)": "pair if pair[0] == pair[1] else [pair[1], relaxed(pair[1])]",
    },
    task: [
      { let: "far", be: "1 + sum(a[1] for arcs in entering for a in arcs)" },
      { let: "start", be: "[0 if v == source else far for v in range(n)]" },
      { let: "last", be: "reduce(lambda pair, turn: advanced(pair), range(n - 1), [[], start])" },
      { let: "distance", be: "last[1][target]" },
      { require: "distance < far", otherwise: "no path leads from the source to the target" },
    ],
    answer: [
      { require: "is_subset(path, n)", otherwise: "the path has an unknown or repeated vertex" },
      {
        require: "len(path) > 0 and path[0] == source and path[len(path) - 1] == target",
        otherwise: "the path does not go from the source to the target",
      },
      { let: "steps", be: "[lengths(path[i - 1], path[i]) for i in range(1, len(path))]" },
      { require: "all(len(step) > 0 for step in steps)", otherwise: "a step follows no edge" },
      {
        require: "answer == sum(min(step) for step in steps)",
        otherwise: "the answer is not the length of the path",
      },
      { require: "answer == distance", otherwise: "there is a shorter path" },
    ],
  }),
  solve: (spec) => bestRoute(spec),
  accepts(spec, submitted) {
    const path = submitted.path.map(Number);
    const answer = Number(submitted.answer);
    return (
      isSubset(path, spec.vertices) &&
      path[0] === spec.source &&
      path.at(-1) === spec.target &&
      answer === routeAlong(spec, path).answer &&
      answer === bestRoute(spec)?.answer
    );
  },
  controls(spec, { answer, path }) {
    const last = path.slice(-2).map(Number);
    const edges = spec.edges.filter(([u, v]) => !last.includes(u) || !last.includes(v));
    return {
      detour: bestRoute({ ...spec, edges }),
      fewest_edges: bestRoute(spec, () => 1),
      wrong_length: { answer: answer + 1n, path },
      right_length_skipped_vertex: { answer, path: path.toSpliced(1, 1) },
      right_length_no_path: { answer, path: [] },
      reversed: { answer, path: path.toReversed() },
      repeated_vertex: { answer, path: [...path, spec.target] },
    };
  },
});

/** For each vertex, the other end and the length of every edge that leads to it. */
function entering({ vertices, edges, directed }: Journey): number[][][] {
  const lists = indices(vertices).map((): number[][] => []);
  for (const [u, v, length] of edges) {
    at(lists, v).push([u, length]);
    if (!directed) at(lists, u).push([v, length]);
  }
  return lists;
}

/** Dijkstra's method: the route on which the edges' costs, by default their lengths, are least. */
export function bestRoute(spec: Journey, cost = (length: number) => length): Route | undefined {
  const leaving = arcsLeaving(spec);
  const distance = leaving.map((_, v) => (v === spec.source ? 0 : Infinity));
  const previous = new Map<number, number>();
  for (const open = new Set([spec.source]); open.size > 0;) {
    const u = [...open].reduce((a, b) => (at(distance, b) < at(distance, a) ? b : a));
    if (u === spec.target) {
      const path = [u];
      for (let v = previous.get(u); v !== undefined; v = previous.get(v)) path.unshift(v);
      return routeAlong(spec, path);
    }
    open.delete(u);
    for (const [, v, length] of at(leaving, u)) {
      const through = at(distance, u) + cost(length);
      if (through >= at(distance, v)) continue;
      distance[v] = through;
      previous.set(v, u);
      open.add(v);
    }
  }
  return undefined;
}

export function arcsLeaving({ vertices, edges, directed }: Journey): WeightedEdge[][] {
  const leaving = indices(vertices).map((): WeightedEdge[] => []);
  for (const edge of edges) {
    at(leaving, edge[0]).push(edge);
    if (!directed) at(leaving, edge[1]).push([edge[1], edge[0], edge[2]]);
  }
  return leaving;
}

/** For a path with no vertex twice. Its length is infinite if a step follows no edge. */
export function routeAlong({ vertices, edges, directed }: Journey, path: readonly number[]): Route {
  const steps = path.slice(1).map(() => Infinity);
  const place: (number | undefined)[] = Array<undefined>(vertices).fill(undefined);
  path.forEach((v, i) => (place[v] = i));
  for (const edge of edges) {
    const [from = NaN, to = NaN] = [place[edge[0]], place[edge[1]]];
    const step = Math.min(from, to);
    if ((directed ? to - from : Math.abs(to - from)) !== 1) continue;
    steps[step] = Math.min(at(steps, step), edge[2]);
  }
  return { answer: total(steps), path };
}
