import type { Cluster } from "../statistics/rates.ts";

/** The judged rollouts of each task. In columns, since there may be a million tasks. */
export class TaskScores {
  readonly indexes = new Map<string, number>();
  private readonly groups: number[] = [];
  private readonly judged: number[] = [];
  private readonly passed: number[] = [];
  private readonly rolloutTasks: number[] = [];
  /** Twice the rollout's order, plus 1 for a pass. */
  private readonly rolloutCodes: number[] = [];

  add(key: string, group: number, order: number, passed: boolean): void {
    let task = this.indexes.get(key);
    if (task === undefined) {
      this.indexes.set(key, (task = this.groups.push(group) - 1));
    }
    this.judged[task] = this.judgedOf(task) + 1;
    this.passed[task] = (this.passed[task] ?? 0) + Number(passed);
    this.rolloutTasks.push(task);
    this.rolloutCodes.push(2 * order + Number(passed));
  }

  judgedOf(task: number): number {
    return this.judged[task] ?? 0;
  }

  /** For each group, its tasks counted by their score. */
  clustersByGroup(): Map<number, Cluster[]> {
    const counted = new Map<string, { judged: number; passed: number; tasks: number }>();
    const clusters = new Map<number, Cluster[]>();
    this.groups.forEach((group, task) => {
      const [judged, passed] = [this.judgedOf(task), this.passed[task] ?? 0];
      const key = `${group} ${judged} ${passed}`;
      let cluster = counted.get(key);
      if (!cluster) {
        counted.set(key, (cluster = { judged, passed, tasks: 0 }));
        clusters.set(group, [...(clusters.get(group) ?? []), cluster]);
      }
      cluster.tasks++;
    });
    return clusters;
  }

  /** Each task's passes among only its first `limits[task]` judged rollouts. */
  passesWithin(limits: Uint32Array): number[] {
    const excess = new Map<number, number[]>();
    this.rolloutTasks.forEach((task, rollout) => {
      if (!limits[task] || limits[task] === this.judged[task]) return;
      const codes = excess.get(task) ?? [];
      codes.push(this.rolloutCodes[rollout] ?? 0);
      excess.set(task, codes);
    });
    return this.passed.map((passed, task) => {
      const first = excess
        .get(task)
        ?.sort((a, b) => a - b)
        .slice(0, limits[task]);
      return first ? first.filter((code) => code % 2 !== 0).length : passed;
    });
  }
}
