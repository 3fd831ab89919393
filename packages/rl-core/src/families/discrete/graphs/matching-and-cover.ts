import {
  type Bipartite,
  bipartiteMatching,
  largestMatching,
} from "../../../contracts/discrete/graphs/bipartite-matching.ts";
import type { Edge } from "../../../contracts/discrete/graphs/graph.ts";
import { indices } from "../../../contracts/discrete/lists.ts";
import { defineFamily } from "../../../generation/family.ts";
import { distinctPairs } from "../pairs.ts";

/** Sparse graphs. In a tricky one no side is a least cover, and no greedy matching is largest. */
export const matchingAndCover = defineFamily({
  name: "matching_and_cover",
  contract: bipartiteMatching,
  levels: [
    { side: 5, edges: 4, tricky: false },
    { side: 6, edges: 8, tricky: false },
    { side: 10, edges: 20, tricky: true },
    { side: 18, edges: 40, tricky: true },
    { side: 36, edges: 90, tricky: true },
  ],
  draw(random, { side, edges, tricky }) {
    const vertex = (): number => random.integer(0, side - 1);
    const graph = {
      left: side,
      right: side,
      edges: distinctPairs(edges, () => [vertex(), vertex()]),
    };
    if (!tricky) return graph;
    const { answer } = largestMatching(graph);
    const sizes = [endsOf(graph, 0).length, endsOf(graph, 1).length, greedyMatching(graph).length];
    return sizes.includes(answer) ? undefined : graph;
  },
  // All but the first guess one half of the answer, and are given the other.
  shortcuts(graph) {
    const best = largestMatching(graph);
    const matching = greedyMatching(graph);
    const greedy = { answer: matching.length, matching };
    return {
      greedy_with_one_side: { ...greedy, left_cover: matching.map(([u]) => u), right_cover: [] },
      greedy_matching: { ...best, ...greedy },
      identity: { ...best, matching: indices(best.answer).map((i) => [i, i]) },
      left_side: { ...best, left_cover: endsOf(graph, 0), right_cover: [] },
      right_side: { ...best, left_cover: [], right_cover: endsOf(graph, 1) },
    };
  },
});

function endsOf({ edges }: Bipartite, side: 0 | 1): number[] {
  return [...new Set(edges.map((edge) => edge[side]))];
}

/** Takes each edge in turn if both its ends are free. */
function greedyMatching({ edges }: Bipartite): Edge[] {
  const matching: Edge[] = [];
  for (const edge of edges) {
    if (matching.every((taken) => taken[0] !== edge[0] && taken[1] !== edge[1]))
      matching.push(edge);
  }
  return matching;
}
