import type { Edge } from "../../contracts/discrete/graphs/graph.ts";
import type { Random } from "../../generation/random.ts";

const BASE = 256;

/**
 * The pairs of `start`, and more from `draw` until there are `count`, none twice. They come
 * sorted, so that their order shows nothing of how they were drawn.
 */
export function distinctPairs(
  count: number,
  draw: () => Edge | undefined,
  start: readonly Edge[] = [],
): Edge[] {
  const keys = new Set(start.map(keyOf));
  while (keys.size < count) {
    const pair = draw();
    if (pair) keys.add(keyOf(pair));
  }
  return [...Int32Array.from(keys).sort()].map((key) => [Math.trunc(key / BASE), key % BASE]);
}

/** Two different numbers below `size`, in either order. */
export function twoOf(random: Random, size: number): Edge {
  const first = random.integer(0, size - 1);
  return [first, (first + random.integer(1, size - 1)) % size];
}

export function ascending([a, b]: Edge): Edge {
  return a < b ? [a, b] : [b, a];
}

function keyOf([a, b]: Edge): number {
  return a * BASE + b;
}
