import { add, divide, floor, multiply } from "../../../reference/numbers.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { HOW_TO_WRITE_A_RATIONAL } from "../wording.ts";
import { describePolygon, polygonSource, verticesField } from "./polygon.ts";
import { doubledArea, isSimple } from "./sweep.ts";

/** The shoelace formula gives the area only of a simple polygon, so Lean proves that first. */
export const polygonArea = defineContract({
  kind: "polygon_area",
  scope: "encoded_simple_polygon_exact_area",
  fields: { vertices: verticesField },
  prompt: ({ vertices }) => `${describePolygon(vertices)}Find its area. ${HOW_TO_WRITE_A_RATIONAL}`,
  submission: () => ({ answer: shape.rational() }),
  obligation: ({ vertices }) => ({
    ...polygonSource(vertices),
    answer: [{ require: "answer == area", otherwise: "the answer is not the area" }],
  }),
  solve: ({ vertices }) =>
    isSimple(vertices) ? { answer: divide(BigInt(doubledArea(vertices)), 2n) } : undefined,
  controls: (_, { answer }) => ({
    not_halved: { answer: multiply(answer, 2n) },
    negated: { answer: multiply(answer, -1n) },
    rounded: { answer: floor(answer) },
    half_more: { answer: add(answer, divide(1n, 2n)) },
  }),
});
