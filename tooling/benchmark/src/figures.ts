export interface Figure {
  readonly work: string;
  readonly measured: string;
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

/** What every part of the benchmark is given. */
export interface Run {
  /** Each part derives its own seed from this, so that no cache is ever hit. */
  readonly seed: string;
  readonly folder: string;
}

export function rate(perSecond: number): string {
  return `${count(perSecond)} a second`;
}

function count(amount: number): string {
  return Number(amount.toPrecision(3)).toLocaleString("en-US");
}

export function time(milliseconds: number): string {
  const [amount, unit] = milliseconds < 1000 ? [milliseconds, "ms"] : [milliseconds / 1000, "s"];
  return `${Number(amount.toPrecision(2))} ${unit}`;
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The milliseconds that `work` takes, and its result. */
export async function timed<T>(work: () => PromiseLike<T> | T): Promise<[number, T]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

export function againstPeer(work: string, ours: number, peer: number, times: number): Figure {
  return {
    work,
    measured: `${rate(ours)}, ${(ours / peer).toFixed(1)} times Math-Verify's ${count(peer)}`,
    target: { text: `${times} times`, isMet: ours >= times * peer },
  };
}

export function underTime(work: string, milliseconds: number, most: number): Figure {
  const target = { text: `under ${time(most)}`, isMet: milliseconds < most };
  return { work, measured: time(milliseconds), target };
}

export function latency(work: string, times: readonly number[]): Figure {
  const [middle, tail] = [median(times), quantile(times, 0.99)];
  return {
    work,
    measured: `median ${time(middle)}, 99th percentile ${time(tail)}`,
    target: { text: "under 2 ms, 10 ms", isMet: middle < 2 && tail < 10 },
  };
}

/** A row of a Markdown table. */
export function formatFigure({ work, measured, target }: Figure): string {
  const verdict = target ? `${target.text}${target.isMet ? "" : " (missed)"}` : "";
  return `| ${work} | ${measured} | ${verdict} |`;
}
