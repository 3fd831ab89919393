import { z } from "zod";

export type Point = readonly [x: number, y: number];

/** Helpers for obligations. `turn` is positive when c is left of the line from a to b. */
export const POINT_FUNCTIONS = {
  "turn(a, b, c)": "(b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])",
};

export function pointField(maxCoordinate: number): z.ZodTuple<[z.ZodInt, z.ZodInt], null> {
  const coordinate = z.int().min(-maxCoordinate).max(maxCoordinate);
  return z.tuple([coordinate, coordinate]);
}

export function writePoint([x, y]: Point): string {
  return `(${x}, ${y})`;
}
