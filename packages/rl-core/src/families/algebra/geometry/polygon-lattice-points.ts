import { doubledArea } from "../../../contracts/algebra/geometry/sweep.ts";
import { latticePoints } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { boundingBox, drawPolygon } from "./draws.ts";

/** Count the lattice points inside a polygon and on it. */
export const polygonLatticePoints = defineFamily({
  name: "polygon_lattice_points",
  contract: latticePoints,
  levels: [
    { corners: 3, coordinates: [0, 7] },
    { corners: 4, coordinates: [-8, 8] },
    { corners: 6, coordinates: [-20, 20] },
    { corners: 10, coordinates: [-80, 80] },
    { corners: 20, coordinates: [-500, 500] },
  ] as const,
  draw: drawPolygon,
  shortcuts({ vertices }) {
    const [width, height] = boundingBox(vertices);
    const [twice, boundary] = [doubledArea(vertices), vertices.length];
    return {
      bounding_box: { interior: (width - 1) * (height - 1), boundary: 2 * (width + height) },
      the_area: { interior: Math.floor(twice / 2), boundary },
      only_vertices_on_edges: { interior: Math.floor((twice - boundary) / 2) + 1, boundary },
    };
  },
});
