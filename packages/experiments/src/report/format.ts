import type { Interval } from "../statistics/rates.ts";

/** Rows of text under a header, for a terminal or a page. */
export type Table = readonly (readonly string[])[];

const NOTHING = "–";

export function count(value: number): string {
  return value.toLocaleString("en-US");
}

/** Never rounds a rare event to 0%, or a near miss to 100%. */
export function percent(rate: number | null | undefined): string {
  if (rate === null || rate === undefined) return NOTHING;
  if (rate > 0 && rate < 0.0005) return "<0.1%";
  return rate < 1 && rate >= 0.9995 ? ">99.9%" : `${(100 * rate).toFixed(1)}%`;
}

export function interval(bounds: Interval | null): string {
  return bounds ? bounds.map(percent).join(" to ") : NOTHING;
}

export function points(value: number): string {
  return `${value > 0 ? "+" : ""}${value.toFixed(1)} points`;
}

export function pValue(p: number): string {
  return p < 0.0001 ? "p < 0.0001" : `p = ${Number(p.toPrecision(3))}`;
}

export function milliseconds(ms: number): string {
  return `${count(Number(ms.toPrecision(3)))} ms`;
}
