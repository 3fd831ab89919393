import { UNNAMED } from "../records/read.ts";
import { signTest } from "../statistics/paired.ts";
import { ratio } from "../statistics/rates.ts";
import type { RunAnalysis } from "./run.ts";

/** Two runs on the tasks that both judged. Every count is of tasks. */
export interface Comparison {
  readonly paired_tasks: number;
  /** Judged in one run only, and left out. */
  readonly unpaired_tasks: number;
  /** If this is above 1, "wrong to right" means more passes and "right to wrong" fewer. */
  readonly most_rollouts_per_task: number;
  readonly wrong_to_right: number;
  readonly right_to_wrong: number;
  readonly unchanged: number;
  /** Means over the paired tasks. */
  readonly first_pass_rate: number | null;
  readonly second_pass_rate: number | null;
  /** Of the exact, two-sided sign test. */
  readonly p_value: number;
}

/**
 * Pairs two runs by task. Where one has more rollouts of a task, only its first few count:
 * against unequal numbers, the sign test would find a difference where there is none.
 *
 * @example
 * compareRuns(await analyzeRun("runs/base"), await analyzeRun("runs/tuned")).p_value;
 */
export function compareRuns({ scores: a }: RunAnalysis, { scores: b }: RunAnalysis): Comparison {
  const partners = new Uint32Array(a.indexes.size);
  const limitsA = new Uint32Array(a.indexes.size);
  const limitsB = new Uint32Array(b.indexes.size);
  for (const [key, task] of a.indexes) {
    const partner = b.indexes.get(key);
    if (partner === undefined || key.startsWith(UNNAMED)) continue;
    partners[task] = partner;
    limitsA[task] = limitsB[partner] = Math.min(a.judgedOf(task), b.judgedOf(partner));
  }
  const [passesA, passesB] = [a.passesWithin(limitsA), b.passesWithin(limitsB)];
  const sums = { paired: 0, better: 0, worse: 0, first: 0, second: 0, most: 0 };
  limitsA.forEach((rollouts, task) => {
    if (rollouts === 0) return;
    const [first = 0, second = 0] = [passesA[task], passesB[partners[task] ?? 0]];
    sums.paired++;
    sums.better += Number(second > first);
    sums.worse += Number(second < first);
    sums.first += first / rollouts;
    sums.second += second / rollouts;
    sums.most = Math.max(sums.most, rollouts);
  });
  const { paired, better, worse } = sums;
  return {
    paired_tasks: paired,
    unpaired_tasks: a.indexes.size + b.indexes.size - 2 * paired,
    most_rollouts_per_task: sums.most,
    wrong_to_right: better,
    right_to_wrong: worse,
    unchanged: paired - better - worse,
    first_pass_rate: ratio(sums.first, paired),
    second_pass_rate: ratio(sums.second, paired),
    p_value: signTest(better, worse),
  };
}
