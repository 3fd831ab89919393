import type { Edge, WeightedEdge } from "../../../contracts/discrete/graphs/graph.ts";
import {
  cutCapacity,
  type Flow,
  greatestFlow,
  maximumFlow,
  type Network,
} from "../../../contracts/discrete/graphs/maximum-flow.ts";
import { at, indices } from "../../../contracts/discrete/lists.ts";
import { defineFamily } from "../../../generation/family.ts";
import { distinctPairs } from "../pairs.ts";

/** Layers of vertices, numbered at random, with edges to the next layer and a few others. */
export const networkFlow = defineFamily({
  name: "network_flow",
  contract: maximumFlow,
  levels: [
    { layers: 1, width: 2, inner: 1, widest: 9, tricky: false },
    { layers: 2, width: 2, inner: 4, widest: 9, tricky: false },
    { layers: 3, width: 3, inner: 14, widest: 12, tricky: true },
    { layers: 4, width: 4, inner: 30, widest: 25, tricky: true },
    { layers: 5, width: 5, inner: 56, widest: 60, tricky: true },
  ],
  draw(random, { layers, width, inner, widest, tricky }) {
    const sink = layers * width + 1;
    const labels = random.shuffle(indices(sink - 1));
    const vertexAt = (layer: number, place: number): number =>
      1 + at(labels, layer * width + place);
    const lanes = indices(width).flatMap((place) =>
      indices(layers + 1).map((layer): Edge => [
        layer === 0 ? 0 : vertexAt(layer - 1, place),
        layer === layers ? sink : vertexAt(layer, place),
      ]),
    );
    const crossing = (): Edge | undefined => {
      const layer = random.integer(0, layers - 1);
      const next = layer + (random.chance(85) ? 1 : random.integer(-1, 0));
      if (next < 0 || next >= layers) return undefined;
      const u = vertexAt(layer, random.integer(0, width - 1));
      const v = vertexAt(next, random.integer(0, width - 1));
      return u === v ? undefined : [u, v];
    };
    const edges = distinctPairs(inner + 2 * width, crossing, lanes).map(([u, v]): WeightedEdge => {
      // Wide edges at both ends move the bottleneck inside.
      const isWide = tricky && (u === 0 || v === sink);
      return [u, v, isWide ? random.integer(widest >> 1, 2 * widest) : random.integer(1, widest)];
    });
    const network = { vertices: sink + 1, edges, source: 0, sink };
    if (!tricky) return network;
    const best = greatestFlow(network);
    const isEasy =
      endCuts(network).some((cut) => cutCapacity(network, cut) === best.answer) ||
      greedyFlow(network).answer === best.answer;
    return isEasy ? undefined : network;
  },
  // Each guesses one half of the answer, and is given the other.
  shortcuts(network) {
    const best = greatestFlow(network);
    const [sourceAlone, sinkAlone] = endCuts(network);
    return {
      source_alone: { ...best, cut: sourceAlone },
      sink_alone: { ...best, cut: sinkAlone },
      every_edge_full: { ...best, flow: network.edges.map(([, , capacity]) => capacity) },
      greedy_paths: { ...best, ...greedyFlow(network) },
    };
  },
});

function endCuts({ vertices, source, sink }: Network): [number[], number[]] {
  return [[source], indices(vertices).filter((v) => v !== sink)];
}

/** Fills the first path with room, again and again, and never takes any flow back. */
function greedyFlow({ vertices, edges, source, sink }: Network): Omit<Flow, "cut"> {
  const flow = edges.map(() => 0);
  const leaving = indices(vertices).map((): number[] => []);
  edges.forEach(([u], e) => at(leaving, u).push(e));
  function push(u: number, most: number, seen: boolean[]): number {
    if (u === sink) return most;
    seen[u] = true;
    for (const e of at(leaving, u)) {
      const [, v, capacity] = at(edges, e);
      const room = Math.min(most, capacity - at(flow, e));
      const amount = room > 0 && !seen[v] ? push(v, room, seen) : 0;
      flow[e] = at(flow, e) + amount;
      if (amount > 0) return amount;
    }
    return 0;
  }
  let answer = 0;
  for (let amount = 1; amount > 0; answer += amount) amount = push(source, Infinity, []);
  return { answer, flow };
}
