import type { Environment } from "@mathcheck/rl-core";
import { countOf, type StatusCounts } from "../analysis/figures.ts";
import { analyzeRun } from "../analysis/run.ts";
import { readRows } from "../records/read.ts";
import { INVALID } from "../records/record.ts";
import { signTest } from "../statistics/paired.ts";
import { clusteredInterval, type Interval } from "../statistics/rates.ts";
import { bestConstantGuess, type ConstantGuess } from "./guess.ts";
import type { EvaluationSplit, Pilot } from "./log.ts";

/** One evaluation of a split. Unlike a report's, its rates are over every task, failures too. */
export interface PhaseAnalysis {
  readonly passed: number;
  readonly pass_rate: number;
  readonly pass_rate_interval: Interval | null;
  readonly well_formed: number;
  readonly well_formed_pass_rate: number | null;
  /** Invalid input, and replies cut off at the token limit. */
  readonly invalid: number;
  /** Failures of the provider, the checker or the task. */
  readonly operational_errors: number;
  readonly statuses: StatusCounts;
}

export interface SplitAnalysis {
  readonly tasks: number;
  readonly before: PhaseAnalysis;
  readonly after: PhaseAnalysis;
  readonly gain_points: number;
  readonly invalid_rise_points: number;
  /** Of the worse of the two evaluations. */
  readonly operational_error_percent: number;
  readonly wrong_to_right: number;
  readonly right_to_wrong: number;
  /** Of McNemar's exact test, two-sided. */
  readonly p_value: number;
  readonly best_constant_guess: ConstantGuess;
}

export async function analyzeSplit(
  environment: Environment,
  pilot: Pilot,
  split: EvaluationSplit,
): Promise<SplitAnalysis> {
  const tasks = await pilot.tasks(environment, split);
  const [before, solvedBefore] = await analyzePhase(pilot.runFolder(split, "before"));
  const [after, solvedAfter] = await analyzePhase(pilot.runFolder(split, "after"));
  const kept = [...solvedBefore].filter((task) => solvedAfter.has(task)).length;
  const [wrong_to_right, right_to_wrong] = [after.passed - kept, before.passed - kept];
  // One division of whole numbers, so that 4 in 40 is exactly 10.
  const percent = (count: number): number => (100 * count) / tasks.length;
  return {
    tasks: tasks.length,
    before,
    after,
    gain_points: percent(after.passed - before.passed),
    invalid_rise_points: percent(after.invalid - before.invalid),
    operational_error_percent: percent(
      Math.max(before.operational_errors, after.operational_errors),
    ),
    wrong_to_right,
    right_to_wrong,
    p_value: signTest(wrong_to_right, right_to_wrong),
    best_constant_guess: bestConstantGuess(environment, tasks),
  };
}

async function analyzePhase(folder: string): Promise<[PhaseAnalysis, Set<string>]> {
  const { rollouts, judged, statuses, well_formed_pass_rate } = (await analyzeRun(folder)).figures;
  const solved = new Set<string>();
  await readRows(folder, (row) => row.status === "checked_success" && solved.add(row.taskKey));
  const passed = statuses.checked_success;
  const analysis = {
    passed,
    pass_rate: passed / rollouts,
    pass_rate_interval: clusteredInterval([
      { judged: 1, passed: 1, tasks: passed },
      { judged: 1, passed: 0, tasks: rollouts - passed },
    ]),
    well_formed: countOf(statuses, ["checked_success", "mathematical_rejection"]),
    well_formed_pass_rate,
    invalid: countOf(statuses, INVALID),
    operational_errors: rollouts - judged,
    statuses,
  };
  return [analysis, solved];
}
