import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";

/** `tasks` tasks, each with `passed` passes in `judged` rollouts. */
export interface Cluster {
  readonly judged: number;
  readonly passed: number;
  readonly tasks: number;
}

export type Interval = readonly [low: number, high: number];

const TAIL = 0.025;

/**
 * The 95% interval of a pass rate, clustered by task (Korn and Graubard's): Clopper–Pearson at the
 * number of independent rollouts that would be as informative. With one rollout a task, it is
 * Clopper–Pearson itself.
 *
 * @example
 * clusteredInterval([{ judged: 4, passed: 4, tasks: 10 }, { judged: 4, passed: 0, tasks: 30 }]);
 */
export function clusteredInterval(clusters: readonly Cluster[]): Interval | null {
  const judged = total(clusters, (cluster) => cluster.judged);
  if (judged === 0) return null;
  const rate = total(clusters, ({ passed }) => passed) / judged;
  const size = effectiveSize(clusters, judged, rate);
  const [passes, failures] = [rate * size, (1 - rate) * size];
  return [
    rate === 0 ? 0 : betaQuantile(TAIL, passes, failures + 1),
    rate === 1 ? 1 : betaQuantile(1 - TAIL, passes + 1, failures),
  ];
}

/** The unbiased estimate of the chance of a pass in `k` tries, over tasks with `k` or more. */
export function passAtK(clusters: readonly Cluster[], k: number): number | null {
  const enough = clusters.filter(({ judged }) => judged >= k);
  const solved = total(enough, ({ judged, passed }) => {
    let allFail = 1;
    for (let drawn = 0; drawn < k; drawn++) {
      allFail *= Math.max(0, judged - passed - drawn) / (judged - drawn);
    }
    return 1 - allFail;
  });
  return ratio(solved, countTasks(enough));
}

export function countTasks(clusters: readonly Cluster[]): number {
  return total(clusters, () => 1);
}

/** Null where there is nothing to divide by, so that "no evidence" is never read as 0. */
export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function effectiveSize(clusters: readonly Cluster[], rollouts: number, rate: number): number {
  const tasks = countTasks(clusters);
  // With no spread to measure, assume the worst: a task's rollouts all agree.
  if (tasks === 1 || rate === 0 || rate === 1) return tasks;
  const spread = total(clusters, ({ judged, passed }) => (passed - rate * judged) ** 2);
  const variance = ((tasks / (tasks - 1)) * spread) / rollouts ** 2;
  const designEffect = variance / ((rate * (1 - rate)) / (rollouts - 1));
  const fewTasks = (tQuantile(TAIL, rollouts - 1) / tQuantile(TAIL, tasks - 1)) ** 2;
  return Math.max(1, (rollouts / Math.max(1, designEffect)) * fewTasks);
}

function total(clusters: readonly Cluster[], ofTask: (cluster: Cluster) => number): number {
  return clusters.reduce((sum, cluster) => sum + cluster.tasks * ofTask(cluster), 0);
}
