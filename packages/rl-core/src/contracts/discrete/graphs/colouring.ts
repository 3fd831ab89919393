import { z } from "zod";
import { compareValues } from "../../../reference/order.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { at, expectListable, indices } from "../lists.ts";
import { canComplete, RANK, searchOrder } from "../search.ts";
import {
  describeEdges,
  describeVertices,
  neighboursOf,
  plainEdges,
  unknownVertex,
} from "./graph.ts";

const MAX_VERTICES = 32;

const fields = { vertices: z.int().min(1).max(MAX_VERTICES), edges: plainEdges };

export type Graph = SpecOf<typeof fields>;

export interface Colouring {
  readonly answer: number;
  readonly colours: readonly number[];
}

/**
 * A proper colouring with the fewest colours. Complete means that Lean finds the chromatic number
 * itself, by backtracking, before it looks at an answer. So every optimal colouring is accepted,
 * and a graph that is too hard to search is never held against an answer.
 */
export const colouring = defineContract({
  kind: "colouring",
  scope: "encoded_graph_colouring_with_least_colours",
  fields,
  validate({ vertices, edges }, limits) {
    expectListable(vertices, limits);
    const loop = edges.findIndex(([u, v]) => u === v);
    if (loop >= 0) return `edges[${loop}] joins a vertex to itself, so no colouring is proper`;
    return unknownVertex(vertices, edges);
  },
  prompt: ({ vertices, edges }) =>
    `An undirected graph has ${describeVertices(vertices)}. ` +
    describeEdges(edges, "(u, v) joins u and v") +
    "\n\nColour the vertices with as few colours as possible, so that the two ends of every " +
    'edge differ. Give the number of colours, k, as "answer". As "colours", give the colour of ' +
    "each vertex in turn, starting with vertex 0, as an integer from 0 to k - 1. " +
    "Any colouring with the fewest colours will do.",
  submission: ({ vertices }) => ({
    answer: shape.natural("number of colours"),
    colours: shape.list(shape.natural("colour"), { length: vertices }),
  }),
  obligation({ vertices, edges }) {
    const neighbours = neighboursOf(vertices, edges).map((all) => [...new Set(all)]);
    return {
      data: { n: vertices, edges, order: searchOrder(neighbours, coreNumbers(neighbours)) },
      functions: {
        // Colours are interchangeable, so the search takes new ones into use in turn.
        "extensions(used, k)":
          "[used + [c] for c in range(k) if all(used[j] != c for j in earlier[len(used)]) " +
          "and (c == 0 or c - 1 in used)]",
        "colourable(k)": canComplete(vertices, (used) => `extensions(${used}, k)`),
      },
      task: [
        ...RANK,
        { let: "ranked", be: "[sorted([rank[u], rank[v]]) for u, v in edges]" },
        { let: "earlier", be: "[[e[0] for e in ranked if e[1] == k] for k in range(n)]" },
        {
          let: "fewest",
          be: "reduce(lambda best, k: k if best == n and colourable(k) else best, range(1, n), n)",
        },
      ],
      answer: [
        {
          require: "all(c < answer for c in colours)",
          otherwise: "a colour is not below the number of colours",
        },
        {
          require: "all(colours[u] != colours[v] for u, v in edges)",
          otherwise: "the two ends of an edge have the same colour",
        },
        { require: "answer == fewest", otherwise: "fewer colours are enough" },
      ],
    };
  },
  solve: (spec) => bestColouring(spec),
  accepts: (spec, { answer, colours }) =>
    colours.every((colour) => colour < answer) &&
    spec.edges.every(([u, v]) => colours[u] !== colours[v]) &&
    Number(answer) === bestColouring(spec).answer,
  controls: ({ vertices }, { answer, colours }) => ({
    proper_not_fewest: { answer: answer + 1n, colours: colours.with(0, answer) },
    all_different: { answer: vertices, colours: indices(vertices) },
    wrong_number: { answer: answer + 1n, colours },
    right_number_extra_colour: { answer, colours: colours.with(0, answer) },
    right_number_one_colour: { answer, colours: colours.map(() => 0) },
    colours_merged: { answer: answer - 1n, colours: colours.map((c) => (c > 0n ? c - 1n : c)) },
    renamed: { answer, colours: colours.map((colour) => (colour + 1n) % answer) },
  }),
});

/** Branch and bound, always on the vertex that sees the most colours, after Brélaz. */
function bestColouring({ vertices, edges }: Graph): Colouring {
  const neighbours = neighboursOf(vertices, edges);
  const colours = Array<number>(vertices).fill(-1);
  let best: Colouring = { answer: vertices, colours: indices(vertices) };
  const seenFrom = (v: number): Set<number> =>
    new Set(at(neighbours, v).map((u) => at(colours, u))).add(-1);
  function urgency(v: number): number[] {
    const degree = at(neighbours, v).length;
    // A vertex with fewer neighbours than there are colours can always wait.
    return [Number(degree >= best.answer - 1), seenFrom(v).size, degree];
  }
  function branch(used: number): void {
    const open = indices(vertices).filter((v) => colours[v] === -1);
    if (open.length === 0) {
      best = { answer: used, colours: [...colours] };
      return;
    }
    const next = open.reduce((u, v) => (compareValues(urgency(v), urgency(u)) > 0 ? v : u));
    const seen = seenFrom(next);
    for (let colour = 0; colour <= used && Math.max(used, colour + 1) < best.answer; colour++) {
      if (seen.has(colour)) continue;
      colours[next] = colour;
      branch(Math.max(used, colour + 1));
    }
    colours[next] = -1;
  }
  branch(0);
  return best;
}

/** For each vertex, the greatest d such that it lies in a subgraph with all degrees d or more. */
function coreNumbers(neighbours: readonly (readonly number[])[]): number[] {
  const cores = neighbours.map(() => 0);
  const rest = new Set(neighbours.keys());
  for (let d = 0; rest.size > 0;) {
    const thin = [...rest].filter((v) => at(neighbours, v).filter((u) => rest.has(u)).length <= d);
    for (const v of thin) {
      cores[v] = d;
      rest.delete(v);
    }
    if (thin.length === 0) d++;
  }
  return cores;
}
