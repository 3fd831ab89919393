import { formatCount } from "./output.ts";

export interface Progress {
  /** `items` more are done. They make up `amount` of the total, if that is counted otherwise. */
  advance(items: number, amount?: number): void;
  stop(): void;
}

/** A bar on standard error, if that is a terminal and the data goes elsewhere. */
export async function startProgress(unit: string, total: number | undefined): Promise<Progress> {
  if (!process.stderr.isTTY || process.stdout.isTTY) return { advance() {}, stop() {} };
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const format = total ? `{bar} {percentage}% | {items} ${unit}` : `{items} ${unit}`;
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total ?? 0, 0, { items: 0 });
  let done = 0;
  return {
    advance: (items, amount = items) =>
      bar.increment(amount, { items: formatCount((done += items)) }),
    stop: () => bar.stop(),
  };
}
