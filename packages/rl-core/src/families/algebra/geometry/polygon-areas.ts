import { doubledArea } from "../../../contracts/algebra/geometry/sweep.ts";
import { polygonArea } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { divide } from "../../../reference/numbers.ts";
import { boundingBox, drawPolygon } from "./draws.ts";

/** Find the exact area of a lattice polygon. */
export const polygonAreas = defineFamily({
  name: "polygon_areas",
  contract: polygonArea,
  levels: [
    { corners: 3, coordinates: [0, 8] },
    { corners: 4, coordinates: [-9, 9] },
    { corners: 6, coordinates: [-25, 25] },
    { corners: 11, coordinates: [-100, 100] },
    { corners: 22, coordinates: [-5000, 5000] },
  ] as const,
  draw: drawPolygon,
  shortcuts({ vertices }) {
    const [width, height] = boundingBox(vertices);
    return {
      bounding_box: { answer: width * height },
      half_the_box: { answer: divide(BigInt(width * height), 2n) },
      first_triangle: { answer: divide(BigInt(doubledArea(vertices.slice(0, 3))), 2n) },
    };
  },
});
