import { count, interval, percent, points, pValue, type Table } from "../report/format.ts";
import type { PhaseAnalysis, SplitAnalysis } from "./analysis.ts";

/** A split's analysis, before and after, for people. */
export function splitTable(name: string, split: SplitAnalysis): Table {
  const row = (label: string, cell: (phase: PhaseAnalysis) => string, note = ""): string[] => [
    label,
    cell(split.before),
    cell(split.after),
    note,
  ];
  const { pass_rate, pass_rate_by_family } = split.best_constant_guess;
  const changes = `${split.wrong_to_right} wrong to right, ${split.right_to_wrong} right to wrong`;
  return [
    [`${name}, ${count(split.tasks)} tasks`, "before", "after", ""],
    row(
      "pass rate",
      (it) => percent(it.pass_rate),
      `${points(split.gain_points)}, ${pValue(split.p_value)}`,
    ),
    row("  95% interval", (it) => interval(it.pass_rate_interval), changes),
    row("  among well-formed", (it) => `${percent(it.well_formed_pass_rate)} of ${it.well_formed}`),
    row("best constant guess", () => percent(pass_rate)),
    row("  one for each family", () => percent(pass_rate_by_family)),
    row(
      "invalid or cut off",
      (it) => percent(it.invalid / split.tasks),
      points(split.invalid_rise_points),
    ),
    row("operational errors", (it) => percent(it.operational_errors / split.tasks)),
  ];
}
