import {
  type Colouring,
  colouring,
  type Graph,
} from "../../../contracts/discrete/graphs/colouring.ts";
import { type Edge, neighboursOf } from "../../../contracts/discrete/graphs/graph.ts";
import { at, indices } from "../../../contracts/discrete/lists.ts";
import { defineFamily } from "../../../generation/family.ts";
import { ascending, distinctPairs, twoOf } from "../pairs.ts";

/** Edges join hidden classes of vertices. In a tricky graph, first fit needs more colours. */
export const fewestColours = defineFamily({
  name: "fewest_colours",
  contract: colouring,
  levels: [
    {
      vertices: 6,
      shapes: [
        [3, 8],
        [3, 9],
        [4, 9],
        [4, 10],
      ],
      tricky: false,
    },
    {
      vertices: 8,
      shapes: [
        [3, 13],
        [4, 16],
      ],
      tricky: false,
    },
    {
      vertices: 12,
      shapes: [
        [3, 23],
        [4, 35],
      ],
      tricky: true,
    },
    {
      vertices: 18,
      shapes: [
        [3, 37],
        [4, 60],
        [5, 80],
      ],
      tricky: true,
    },
    {
      vertices: 23,
      shapes: [
        [4, 85],
        [5, 118],
      ],
      tricky: true,
    },
  ] as const,
  draw(random, { vertices, shapes, tricky }) {
    const [classes, edges] = random.pick<readonly [number, number]>(shapes);
    const hidden = random.shuffle(indices(vertices)).map((place) => place % classes);
    const across = (): Edge | undefined => {
      const edge = twoOf(random, vertices);
      return hidden[edge[0]] === hidden[edge[1]] ? undefined : ascending(edge);
    };
    const graph = { vertices, edges: distinctPairs(edges, across) };
    const isEasy =
      tricky && Object.values(firstFits(graph)).some(({ answer }) => answer <= classes);
    return isEasy ? undefined : graph;
  },
  shortcuts(graph) {
    const inTurn = (answer: number): Colouring => ({
      answer,
      colours: indices(graph.vertices).map((v) => v % answer),
    });
    return { ...firstFits(graph), identity: inTurn(graph.vertices), three_in_turn: inTurn(3) };
  },
});

function firstFits({ vertices, edges }: Graph): Record<string, Colouring> {
  const neighbours = neighboursOf(vertices, edges);
  const degree = (v: number): number => at(neighbours, v).length;
  function firstFit(order: readonly number[]): Colouring {
    const colours = Array<number>(vertices).fill(-1);
    for (const v of order) {
      let colour = 0;
      while (at(neighbours, v).some((u) => colours[u] === colour)) colour++;
      colours[v] = colour;
    }
    return { answer: Math.max(...colours) + 1, colours };
  }
  return {
    first_fit: firstFit(indices(vertices)),
    greatest_degree_first: firstFit(indices(vertices).sort((u, v) => degree(v) - degree(u))),
  };
}
