import { MathCheckError } from "@mathcheck/engine";
import { expectCount } from "../arguments.ts";
import { judgesModel, type Verdict } from "../reward/verdict.ts";
import type { Family } from "./family.ts";
import type { Task } from "./task.ts";

export interface CurriculumOptions {
  /** The level to start at: one for all, or by family, as `levels()` gave them. By default, 1. */
  readonly start?: number | Readonly<Record<string, number>>;
  /** How many of a family's latest verdicts make up its pass rate. By default, 64. */
  readonly window?: number;
  /** The pass rate from which a family moves up. By default, 0.75. */
  readonly promoteAt?: number;
  /** The pass rate below which it moves down. By default, 0.15. */
  readonly demoteBelow?: number;
}

/** Moves each family's level by its recent pass rate. Give it to `stream` as the `level`. */
export interface Curriculum {
  level(family: string): number;
  /** Every family's level, to log or to start from again. */
  levels(): Record<string, number>;
  /**
   * Counts a verdict, unless it says nothing of the model (an operational error, an unsupported
   * task) or its task is from a level that the family has since left.
   */
  record(task: Pick<Task, "family" | "level">, verdict: Pick<Verdict, "status">): void;
}

interface Progress {
  level: number;
  recent: boolean[];
  readonly top: number;
}

export function createCurriculum(
  families: readonly Family[],
  options: CurriculumOptions = {},
): Curriculum {
  const { start = 1, window = 64, promoteAt = 0.75, demoteBelow = 0.15 } = options;
  expectCount("window", window);
  if (!(demoteBelow >= 0 && demoteBelow <= promoteAt && promoteAt <= 1)) {
    const problem = `expected 0 <= demoteBelow <= promoteAt <= 1, not ${demoteBelow}, ${promoteAt}`;
    throw new MathCheckError("invalid_argument", problem);
  }
  const progress = new Map<string, Progress>();
  for (const { name, levels } of families) {
    const level = typeof start === "number" ? start : (start[name] ?? 1);
    expectCount("start", level);
    progress.set(name, { level: Math.min(level, levels.length), recent: [], top: levels.length });
  }
  return {
    level: (family) => progress.get(family)?.level ?? 1,
    levels: () => Object.fromEntries([...progress].map(([name, { level }]) => [name, level])),
    record(task, verdict) {
      const state = progress.get(task.family);
      if (state?.level !== task.level || !judgesModel(verdict)) return;
      if (state.recent.push(verdict.status === "checked_success") > window) state.recent.shift();
      if (state.recent.length < window) return;
      const rate = state.recent.filter(Boolean).length / window;
      const level = state.level + Number(rate >= promoteAt) - Number(rate < demoteBelow);
      if (level !== state.level && level >= 1 && level <= state.top) {
        Object.assign(state, { level, recent: [] });
      }
    },
  };
}
