import { JUDGED, type Outcome, OUTCOMES } from "../records/record.ts";
import {
  type Cluster,
  clusteredInterval,
  countTasks,
  type Interval,
  passAtK,
  ratio,
} from "../statistics/rates.ts";

export type StatusCounts = Record<Outcome, number>;

/** The figures of some rollouts. A rate is from 0 to 1, or null where nothing was judged. */
export interface Figures {
  /** All of them, failures too. */
  readonly rollouts: number;
  /** Those that are evidence about the model, and the tasks that have one. */
  readonly judged: number;
  readonly tasks: number;
  readonly pass_rate: number | null;
  readonly pass_rate_interval: Interval | null;
  /** Among the responses that Lean accepted or rejected. */
  readonly well_formed_pass_rate: number | null;
  readonly pass_at_k: Readonly<Record<number, number | null>>;
  readonly statuses: Readonly<StatusCounts>;
  /** Tasks with two or more judged rollouts. One whose rewards are all equal gives no gradient. */
  readonly reward_groups: {
    readonly count: number;
    readonly all_right: number;
    readonly all_wrong: number;
    readonly no_variance_share: number | null;
  };
}

const MAX_K = 1024;

export function computeFigures(
  statuses: StatusCounts,
  clusters: readonly Cluster[],
  ks: readonly number[],
): Figures {
  const judged = countOf(statuses, JUDGED);
  const { checked_success: passed, mathematical_rejection: rejected } = statuses;
  const groups = clusters.filter((cluster) => cluster.judged > 1);
  const count = countTasks(groups);
  const all_right = countTasks(groups.filter((group) => group.passed === group.judged));
  const all_wrong = countTasks(groups.filter((group) => group.passed === 0));
  const no_variance_share = ratio(all_right + all_wrong, count);
  return {
    rollouts: countOf(statuses, OUTCOMES),
    judged,
    tasks: countTasks(clusters),
    pass_rate: ratio(passed, judged),
    pass_rate_interval: clusteredInterval(clusters),
    well_formed_pass_rate: ratio(passed, passed + rejected),
    pass_at_k: Object.fromEntries(ks.map((k) => [k, passAtK(clusters, k)])),
    statuses,
    reward_groups: { count, all_right, all_wrong, no_variance_share },
  };
}

/** The powers of two below the number of rollouts that half of the tasks reach, and that number. */
export function chooseKs(clusters: readonly Cluster[]): number[] {
  let toPass = countTasks(clusters) / 2;
  const typical = clusters
    .toSorted((a, b) => b.judged - a.judged)
    .find(({ tasks }) => (toPass -= tasks) <= 0);
  const most = Math.min(typical?.judged ?? 1, MAX_K);
  return [...Array.from({ length: Math.ceil(Math.log2(most)) }, (_, power) => 2 ** power), most];
}

export function sumStatuses(parts: readonly StatusCounts[]): StatusCounts {
  const sums = OUTCOMES.map((status) => [status, parts.reduce((n, part) => n + part[status], 0)]);
  return Object.fromEntries(sums) as StatusCounts;
}

export function countOf(statuses: StatusCounts, which: readonly Outcome[]): number {
  return which.reduce((sum, status) => sum + statuses[status], 0);
}
