import type { SplitAnalysis } from "./analysis.ts";
import type { Protocol } from "./protocol.ts";

export interface Decision {
  readonly outcome: "positive" | "negative" | "inconclusive" | "incomplete";
  readonly reason: string;
}

/** Applies the frozen rule. The first clause that fails decides. */
export function decide(
  rule: Protocol["decision"],
  primary: SplitAnalysis,
  confirmatory: SplitAnalysis,
): Decision {
  const errors = Math.max(
    primary.operational_error_percent,
    confirmatory.operational_error_percent,
  );
  const { gain_points: gain, invalid_rise_points: rise, p_value } = primary;
  const theGain = `the primary gain of ${show(gain)} points`;
  const theRepeat = `the confirmatory gain is ${show(confirmatory.gain_points)} points`;
  const clauses: [failed: boolean, Decision["outcome"], string][] = [
    [
      errors > rule.max_operational_error_percent,
      "inconclusive",
      `operational errors reached ${show(errors)}%, above ${rule.max_operational_error_percent}%`,
    ],
    [gain <= 0, "negative", `there is no primary gain (${show(gain)} points)`],
    [
      rise > rule.max_invalid_rise_points,
      "negative",
      `invalid input rose by ${show(rise)} points, more than ${rule.max_invalid_rise_points}`,
    ],
    [
      p_value > rule.alpha,
      "inconclusive",
      `${theGain} cannot be told from noise (p = ${show(p_value)})`,
    ],
    [gain < rule.min_gain_points, "negative", `${theGain} is below ${rule.min_gain_points}`],
    [confirmatory.gain_points <= 0, "negative", `${theGain} did not repeat: ${theRepeat}`],
  ];
  const [, outcome, reason] = clauses.find(([failed]) => failed) ?? [];
  return {
    outcome: outcome ?? "positive",
    reason: reason ?? `${theGain} meets the rule (p = ${show(p_value)}), and ${theRepeat}`,
  };
}

function show(value: number): number {
  return Number(value.toPrecision(3));
}
