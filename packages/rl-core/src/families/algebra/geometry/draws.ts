import type { Point } from "../../../contracts/algebra/geometry/point.ts";
import { isSimple } from "../../../contracts/algebra/geometry/sweep.ts";
import type { Random } from "../../../generation/random.ts";
import type { Span } from "../draws.ts";

export function drawPoint(random: Random, [least, most]: Span): [number, number] {
  return [random.integer(least, most), random.integer(least, most)];
}

/** Random points joined in their order around their centre, so seldom convex. Either way round. */
export function drawPolygon(
  random: Random,
  { corners, coordinates }: { readonly corners: number; readonly coordinates: Span },
): { vertices: [number, number][] } | undefined {
  const points = Array.from({ length: corners }, () => drawPoint(random, coordinates));
  const [sumX, sumY] = points.reduce(([a, b], [x, y]) => [a + x, b + y]);
  const rays = points.map((point) => {
    const ray: Point = [corners * point[0] - sumX, corners * point[1] - sumY];
    return { point, ray };
  });
  // A point at the centre has no angle, which would leave the order to the sorting algorithm.
  if (rays.some(({ ray }) => ray[0] === 0 && ray[1] === 0)) return undefined;
  const around = rays.sort((a, b) => compareAngles(a.ray, b.ray)).map(({ point }) => point);
  const start = random.integer(0, corners - 1);
  const vertices = [...around.slice(start), ...around.slice(0, start)];
  if (random.chance(50)) vertices.reverse();
  return isSimple(vertices) ? { vertices } : undefined;
}

/** The width and height of the least upright rectangle around the points. */
export function boundingBox(points: readonly Point[]): [width: number, height: number] {
  const extent = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return [extent(points.map(([x]) => x)), extent(points.map(([, y]) => y))];
}

function compareAngles(u: Point, v: Point): number {
  const half = ([x, y]: Point): number => Number(y < 0 || (y === 0 && x < 0));
  return half(u) - half(v) || u[1] * v[0] - u[0] * v[1];
}
