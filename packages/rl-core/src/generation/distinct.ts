import type { TaskSource } from "./source.ts";
import { ID_DIGITS, type Task } from "./task.ts";

const MAX_REPEATS_IN_A_ROW = 2000;
const PAIRS_FOR_AN_ESTIMATE = 100;
const ESTIMATE_MARGIN = 5;

/** `count` tasks from each source, one source after another, with no specification twice. */
export function* distinctTasks(sources: readonly TaskSource[], count: number): Generator<Task> {
  const given = new Set<number>();
  for (const source of sources) {
    const census = new Census();
    for (let made = 0, repeats = 0; made < count;) {
      const parsed = source.draw();
      // Keyed by the digits in a task's id, so that ids are distinct too.
      const key = Number.parseInt(parsed.digest.slice(0, ID_DIGITS), 16);
      census.record(key);
      if (!given.has(key)) {
        given.add(key);
        [made, repeats] = [made + 1, 0];
        yield source.task(parsed);
      } else if (++repeats > MAX_REPEATS_IN_A_ROW) {
        throw source.shortage(`about ${made} tasks, not ${count},`);
      } else if (count > ESTIMATE_MARGIN * census.estimate()) {
        throw source.shortage(`about ${census.estimate()} tasks, not ${count},`);
      }
    }
  }
}

/** Tells how many tasks there are from how often they repeat, long before they run out. */
class Census {
  private readonly sightings = new Map<number, number>();
  private once = 0;
  private twice = 0;

  record(key: number): void {
    const before = this.sightings.get(key) ?? 0;
    this.sightings.set(key, before + 1);
    this.once += Number(before === 0) - Number(before === 1);
    this.twice += Number(before === 1) - Number(before === 2);
  }

  /** Chao's estimator; infinite until there are enough repeats to go by. */
  estimate(): number {
    if (this.twice < PAIRS_FOR_AN_ESTIMATE) return Infinity;
    return Math.round(this.sightings.size + this.once ** 2 / (2 * this.twice));
  }
}
