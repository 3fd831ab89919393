import type { Edge } from "../../../contracts/discrete/graphs/graph.ts";
import {
  arcsLeaving,
  bestRoute,
  type Journey,
  type Route,
  routeAlong,
  shortestPath,
} from "../../../contracts/discrete/graphs/shortest-path.ts";
import { at, indices } from "../../../contracts/discrete/lists.ts";
import { defineFamily } from "../../../generation/family.ts";
import { ascending, distinctPairs } from "../pairs.ts";

const LONGER_THAN_ANY_PATH = 1_000_000;

/** The vertices lie in a hidden row, and edges span at most `reach` of it, so paths are long. */
export const shortestRoute = defineFamily({
  name: "shortest_route",
  contract: shortestPath,
  levels: [
    { vertices: 4, edges: 4, reach: 3, longest: 9, tricky: false },
    { vertices: 6, edges: 9, reach: 3, longest: 12, tricky: false },
    { vertices: 11, edges: 22, reach: 4, longest: 20, tricky: true },
    { vertices: 22, edges: 52, reach: 5, longest: 50, tricky: true },
    { vertices: 40, edges: 105, reach: 6, longest: 99, tricky: true },
  ],
  draw(random, { vertices, edges, reach, longest, tricky }) {
    const row = random.shuffle(indices(vertices));
    const directed = tricky && random.chance(50);
    const edgeInto = (place: number, forward: boolean): Edge => {
      const from = at(row, random.integer(Math.max(place - reach, 0), place - 1));
      const to = at(row, place);
      if (!directed) return ascending([from, to]);
      return forward ? [from, to] : [to, from];
    };
    const tree = indices(vertices - 1).map((place) => edgeInto(place + 1, true));
    const another = (): Edge => edgeInto(random.integer(1, vertices - 1), random.chance(60));
    const journey: Journey = {
      vertices,
      edges: distinctPairs(edges, another, tree).map(([u, v]) => [
        u,
        v,
        random.integer(1, longest),
      ]),
      directed,
      source: at(row, 0),
      target: at(row, vertices - 1),
    };
    if (!tricky) return journey;
    const least = bestRoute(journey)?.answer;
    const isEasy = [fewestEdges, nearestNeighbour].some(
      (guess) => guess(journey)?.answer === least,
    );
    return isEasy ? undefined : journey;
  },
  shortcuts: (journey) => ({
    fewest_edges: fewestEdges(journey),
    nearest_neighbour: nearestNeighbour(journey),
  }),
});

/** The shortest of the paths with fewest edges. */
function fewestEdges(journey: Journey): Route | undefined {
  return bestRoute(journey, (length) => LONGER_THAN_ANY_PATH + length);
}

/** Always takes the shortest edge to a new vertex, unless one leads to the target. */
function nearestNeighbour(journey: Journey): Route | undefined {
  const leaving = arcsLeaving(journey);
  const path = [journey.source];
  for (let u = journey.source; u !== journey.target;) {
    const arcs = at(leaving, u).filter(([, v]) => !path.includes(v));
    const arc = arcs.find(([, v]) => v === journey.target) ?? arcs.sort((a, b) => a[2] - b[2])[0];
    if (!arc) return undefined;
    path.push((u = arc[1]));
  }
  return routeAlong(journey, path);
}
