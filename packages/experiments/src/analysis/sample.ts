import type { Row } from "../records/read.ts";
import type { Outcome } from "../records/record.ts";

/** The most rollouts that one run puts in a page, and the most characters of each text. */
const SAMPLE_SIZE = 2000;
export const TEXT_LENGTH = 2000;

export type SampledRow = Pick<
  Row,
  | "line"
  | "id"
  | "taskId"
  | "family"
  | "level"
  | "status"
  | "reason"
  | "detail"
  | "prompt"
  | "response"
>;

/** A random sample of each status, so that a rare one is not crowded out. Always the same one. */
export class RolloutSample {
  private readonly strata = new Map<Outcome, { seen: number; rows: SampledRow[] }>();
  private readonly replaced = new Map<string, number>();
  private state = 1;

  add(row: Row): void {
    if (row.replaces) this.replaced.set(row.id, row.line);
    const stratum = this.strata.get(row.status) ?? { seen: 0, rows: [] };
    this.strata.set(row.status, stratum);
    // A shuffle of which only the front is kept, so that any prefix is a fair sample.
    const place = Math.floor(this.random() * ++stratum.seen);
    if (place >= SAMPLE_SIZE) return;
    const displaced = stratum.rows[place];
    if (displaced && stratum.rows.length < SAMPLE_SIZE) stratum.rows.push(displaced);
    stratum.rows[place] = shorten(row);
  }

  /** In the order of the file. */
  rows(): SampledRow[] {
    const strata = [...this.strata.values()]
      .map(({ rows }) => rows.filter(({ id, line }) => line >= (this.replaced.get(id) ?? 0)))
      .sort((a, b) => a.length - b.length);
    const chosen: SampledRow[] = [];
    strata.forEach((rows, index) => {
      chosen.push(...rows.slice(0, (SAMPLE_SIZE - chosen.length) / (strata.length - index)));
    });
    return chosen.sort((a, b) => a.line - b.line);
  }

  private random(): number {
    this.state = (this.state * 48_271) % 0x7fff_ffff;
    return this.state / 0x7fff_ffff;
  }
}

function shorten(row: Row): SampledRow {
  const { line, level, status } = row;
  const [id = "", reason = "", family = null, taskId, detail, prompt, response] = [
    row.id,
    row.reason,
    row.family ?? undefined,
    row.taskId,
    row.detail,
    row.prompt,
    row.response,
  ].map((text) => text && clip(text));
  return { line, id, taskId, family, level, status, reason, detail, prompt, response };
}

/** Keeps both ends, since an answer comes last. */
export function clip(text: string, length = TEXT_LENGTH): string {
  const gap = `[… ${text.length - length} characters left out …]`;
  const kept =
    text.length > length ? text.slice(0, length / 2) + gap + text.slice(-length / 2) : text;
  // A copy, because a slice would keep the whole of its source alive.
  return Buffer.from(kept).toString();
}
