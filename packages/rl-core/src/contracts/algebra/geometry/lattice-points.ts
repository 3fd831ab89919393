import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { describePolygon, polygonSource, verticesField } from "./polygon.ts";
import { countLatticePoints, isSimple } from "./sweep.ts";

/** Both counts must be right. They come from Pick's theorem, once the polygon is proved simple. */
export const latticePoints = defineContract({
  kind: "lattice_points",
  scope: "encoded_simple_polygon_lattice_counts_by_picks_theorem",
  fields: { vertices: verticesField },
  prompt: ({ vertices }) =>
    `${describePolygon(vertices)}Count the points with integer coordinates that lie strictly ` +
    'inside it ("interior"), and those that lie on its edges, vertices included ("boundary").',
  submission: () => ({ interior: shape.natural("count"), boundary: shape.natural("count") }),
  obligation: ({ vertices }) => ({
    ...polygonSource(vertices, [
      { let: "on_edges", be: "sum(gcd(a[0] - b[0], a[1] - b[1]) for a, b in edges)" },
      { let: "inside", be: "area - on_edges / 2 + 1" },
    ]),
    answer: [
      { require: "boundary == on_edges", otherwise: "the count on the boundary is wrong" },
      { require: "interior == inside", otherwise: "the count in the interior is wrong" },
    ],
  }),
  solve: ({ vertices }) => (isSimple(vertices) ? countLatticePoints(vertices) : undefined),
  controls: ({ vertices }, { interior, boundary }) => ({
    swapped: { interior: boundary, boundary: interior },
    boundary_counted_inside: { interior: interior + boundary, boundary },
    vertices_counted_twice: { interior, boundary: boundary + BigInt(vertices.length) },
    same_area: { interior: interior + 1n, boundary: boundary - 2n },
  }),
});
