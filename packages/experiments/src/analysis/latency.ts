/** In milliseconds, from the request to the verdict, of the rollouts that reached Lean. */
export interface Latency {
  readonly checks: number;
  readonly median: number;
  readonly p90: number;
  readonly p99: number;
  readonly max: number;
  readonly bins: readonly { readonly from: number; readonly to: number; readonly count: number }[];
}

const BINS_PER_DECADE = 8;
const RESOLUTION_MS = 0.001;

export function describeLatency(durations: readonly number[]): Latency | null {
  if (durations.length === 0) return null;
  const sorted = Float64Array.from(durations).sort();
  const rank = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  const counts = new Map<number, number>();
  for (const duration of sorted) {
    const bin = Math.floor(Math.log10(Math.max(duration, RESOLUTION_MS)) * BINS_PER_DECADE);
    counts.set(bin, (counts.get(bin) ?? 0) + 1);
  }
  const edge = (bin: number): number => 10 ** (bin / BINS_PER_DECADE);
  const bins = [...counts].map(([bin, count]) => ({ from: edge(bin), to: edge(bin + 1), count }));
  const [median, p90, p99, max] = [rank(0.5), rank(0.9), rank(0.99), rank(1)];
  return { checks: sorted.length, median, p90, p99, max, bins };
}
