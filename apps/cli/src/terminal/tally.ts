import { judgesModel, type Status, STATUSES, type Verdict } from "@mathcheck/rl-core";
import { formatCount, formatTable } from "./output.ts";

/** Counts verdicts by status, so that a fault of the checker is never read as a wrong answer. */
export class Tally {
  total = 0;
  private readonly counts = new Map<Status, number>();
  /** The first diagnostic of each status that says nothing of the model. */
  private readonly faults = new Map<Status, string>();
  private readonly startedAt = performance.now();

  add(verdict: Verdict): void {
    const { status, diagnostics } = verdict;
    this.total++;
    this.counts.set(status, (this.counts.get(status) ?? 0) + 1);
    if (!judgesModel(verdict) && !this.faults.has(status)) {
      this.faults.set(status, diagnostics.join("; "));
    }
  }

  get allJudged(): boolean {
    return this.faults.size === 0;
  }

  summary(): string {
    const seconds = (performance.now() - this.startedAt) / 1000;
    const rate = `${seconds.toFixed(2)} s (${formatCount(this.total / seconds)} a second)`;
    const rows = STATUSES.map((status) => {
      const fault = this.faults.get(status);
      return [
        `  ${status}`,
        formatCount(this.counts.get(status) ?? 0),
        fault ? `first: ${fault}` : "",
      ];
    });
    const verdicts = this.total === 1 ? "verdict" : "verdicts";
    return [`${formatCount(this.total)} ${verdicts} in ${rate}`, ...formatTable(rows)].join("\n");
  }
}
