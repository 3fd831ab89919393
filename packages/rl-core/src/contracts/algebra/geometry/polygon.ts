import type { ObligationSource, StepSource } from "@mathcheck/engine";
import { z } from "zod";
import { displayLines } from "../wording.ts";
import { type Point, POINT_FUNCTIONS, pointField, writePoint } from "./point.ts";

// Small enough for the reference solver to visit every column, and to be exact in doubles.
const MAX_COORDINATE = 10 ** 5;
const MAX_VERTICES = 100;

export const verticesField = z.array(pointField(MAX_COORDINATE)).min(3).max(MAX_VERTICES);

/**
 * The task of a polygon: it must be simple, with a real corner at every vertex. It defines `edges`
 * and, by the shoelace formula, `area`. The steps in `then` follow.
 */
export function polygonSource(
  vertices: readonly Point[],
  then: readonly StepSource[] = [],
): Omit<ObligationSource, "answer"> {
  return {
    data: { vertices, n: vertices.length },
    functions: {
      ...POINT_FUNCTIONS,
      "overlap(e, f, k)":
        "min(e[0][k], e[1][k]) <= max(f[0][k], f[1][k])" +
        " and min(f[0][k], f[1][k]) <= max(e[0][k], e[1][k])",
      "straddles(e, f)": "turn(e[0], e[1], f[0]) * turn(e[0], e[1], f[1]) <= 0",
      // Without the overlaps, edges that lie apart on one line would seem to meet.
      "meet(e, f)": "overlap(e, f, 0) and overlap(e, f, 1) and straddles(e, f) and straddles(f, e)",
    },
    task: [
      {
        require: "all(vertices[i] != vertices[j] for i in range(n) for j in range(i))",
        otherwise: "a vertex is repeated",
      },
      { let: "edges", be: "[[vertices[i], vertices[(i + 1) % n]] for i in range(n)]" },
      {
        require:
          "all(turn(edges[i][0], edges[i][1], vertices[(i + 2) % n]) != 0 for i in range(n))",
        otherwise: "three consecutive vertices are collinear",
      },
      {
        require:
          "not any(meet(edges[i], edges[j]) for i in range(n) for j in range(i - 1)" +
          " if i - j != n - 1)",
        otherwise: "the polygon crosses or touches itself",
      },
      { let: "area", be: "abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in edges)) / 2" },
      ...then,
    ],
  };
}

export function describePolygon(vertices: readonly Point[]): string {
  const name = vertices.length === 3 ? "triangle" : "simple polygon";
  return `A ${name} has these vertices, in order:${displayLines([vertices.map(writePoint).join(", ")])}`;
}
