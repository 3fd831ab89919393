import type { Point } from "./point.ts";

/** The reference solver's view of a polygon: vertical lines, and no formula that Lean uses. */
type Polygon = readonly Point[];
type Edge = readonly [from: Point, to: Point];

/** Whether there is a corner at every vertex, and edges meet only where they join. */
export function isSimple(polygon: Polygon): boolean {
  const edges = edgesOf(polygon);
  return edges.every((edge, i) =>
    edges.every((other, j) => {
      if (j >= i) return true;
      const areJoined = i - j === 1 || i - j === edges.length - 1;
      return areJoined ? cross(direction(edge), direction(other)) !== 0 : !meet(edge, other);
    }),
  );
}

/** Adds up the strips between the vertices' columns. The total is whole, so rounding is safe. */
export function doubledArea(polygon: Polygon): number {
  const edges = edgesOf(polygon);
  const columns = polygon.map(([x]) => x).sort((a, b) => a - b);
  let area = 0;
  for (const [i, right] of columns.entries()) {
    const left = columns[i - 1] ?? right;
    for (const [low, high] of spansAt(edges, (left + right) / 2)) {
      area += (right - left) * (high - low);
    }
  }
  return Math.round(2 * area);
}

/** Counts column by column. */
export function countLatticePoints(polygon: Polygon): { interior: number; boundary: number } {
  const edges = edgesOf(polygon);
  const columns = polygon.map(([x]) => x);
  const counts = { interior: 0, boundary: 0 };
  for (let x = Math.min(...columns), last = Math.max(...columns); x <= last; x++) {
    const onBoundary = [...new Set(edges.flatMap((edge) => wholeHeightsAt(edge, x)))];
    counts.boundary += onBoundary.length;
    for (const [low, high] of spansAt(edges, x)) {
      counts.interior += Math.max(Math.ceil(high) - Math.floor(low) - 1, 0);
      counts.interior -= onBoundary.filter((y) => low < y && y < high).length;
    }
  }
  return counts;
}

function edgesOf(polygon: Polygon): Edge[] {
  return polygon.map((vertex, i) => [polygon.at(i - 1) ?? vertex, vertex]);
}

/** Where the polygon covers the line just to the right of `x`. */
function spansAt(edges: readonly Edge[], x: number): [low: number, high: number][] {
  const heights = edges
    .filter(([from, to]) => from[0] <= x !== to[0] <= x)
    .map((edge) => heightAt(edge, x))
    .sort((a, b) => a - b);
  return heights.flatMap((high, i) => (i % 2 === 1 ? [[heights[i - 1] ?? high, high]] : []));
}

function wholeHeightsAt(edge: Edge, x: number): number[] {
  const [[x1, y1], [x2, y2]] = edge;
  if ((x - x1) * (x - x2) > 0) return [];
  if (x1 !== x2) return [heightAt(edge, x)].filter(Number.isInteger);
  return Array.from({ length: Math.abs(y2 - y1) + 1 }, (_, i) => Math.min(y1, y2) + i);
}

function heightAt([[x1, y1], [x2, y2]]: Edge, x: number): number {
  return (y1 * (x2 - x) + y2 * (x - x1)) / (x2 - x1);
}

/** Solves for how far along each edge their lines cross. */
function meet(first: Edge, second: Edge): boolean {
  const [u, v, gap] = [direction(first), direction(second), direction([first[0], second[0]])];
  const scale = cross(u, v);
  if (scale !== 0) return [v, u].every((w) => isFraction(cross(gap, w) / scale));
  if (cross(gap, u) !== 0) return false;
  const start = dot(gap, u);
  const end = start + dot(v, u);
  return Math.max(start, end) >= 0 && Math.min(start, end) <= dot(u, u);
}

function isFraction(value: number): boolean {
  return value >= 0 && value <= 1;
}

function direction([from, to]: Edge): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

function cross(u: Point, v: Point): number {
  return u[0] * v[1] - u[1] * v[0];
}

function dot(u: Point, v: Point): number {
  return u[0] * v[0] + u[1] * v[1];
}
