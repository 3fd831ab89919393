import { sha256, type Verdict } from "@mathcheck/rl-core";
import { median } from "../figures.ts";
import type { Row } from "./traffic.ts";

export type Reply = Pick<Verdict, "status" | "reward" | "reason" | "submission_digest"> & {
  readonly id: number;
};

/** What is wrong with the verdicts for one request, if anything. */
export function faultsOf(rows: readonly Row[], verdicts: readonly Reply[]): string[] {
  if (verdicts.length !== rows.length) {
    return [`expected ${rows.length} verdicts from row ${rows[0]?.id}, got ${verdicts.length}`];
  }
  return rows.flatMap(({ id, specification, response, allowed }, index) => {
    const verdict = verdicts[index] as Reply;
    if (verdict.id !== id || verdict.submission_digest !== sha256(response)) {
      return `row ${id} got another row's verdict, with the id ${verdict.id}`;
    }
    const { status, reward, reason } = verdict;
    if (allowed.includes(status) && reward === Number(status === "checked_success")) return [];
    const got = `${status} (${reason}) and a reward of ${reward}`;
    const row = `${specification} with ${JSON.stringify(response)}`;
    return `row ${id}: expected ${allowed.join(" or ")}, got ${got}, for ${row}`;
  });
}

/** The median of each quarter of the samples, in MB. The first is warm-up, and is not compared. */
export function memoryTrend(
  samples: readonly number[],
  slack: number,
): { quarters: number[]; grows: boolean } {
  const at = (quarter: number): number => Math.floor((quarter * samples.length) / 4);
  const quarters = [0, 1, 2, 3].map((quarter) =>
    median(samples.slice(at(quarter), at(quarter + 1))),
  );
  const [, early = NaN, , late = NaN] = quarters;
  return { quarters, grows: !(late <= early * slack) };
}
