import type { Comparison } from "../analysis/compare.ts";
import type { Figures } from "../analysis/figures.ts";
import type { GroupFigures, RunFigures } from "../analysis/run.ts";
import { type Outcome, OUTCOMES, UNJUDGED } from "../records/record.ts";
import { count, interval, milliseconds, percent, points, pValue, type Table } from "./format.ts";

const MOST_REASONS = 10;

export function rateTable(figures: RunFigures): Table {
  const ks = Object.keys(figures.pass_at_k).map(Number);
  const cells = (it: Figures): string[] => [
    count(it.tasks),
    count(it.judged),
    count(it.rollouts - it.judged),
    percent(it.pass_rate),
    interval(it.pass_rate_interval),
    ...ks.map((k) => percent(it.pass_at_k[k])),
    percent(it.reward_groups.no_variance_share),
  ];
  const passAtKs = ks.map((k) => `pass@${k}`);
  return [
    [
      "family",
      "level",
      "tasks",
      "judged",
      "left out",
      "pass rate",
      "95% interval",
      ...passAtKs,
      "no variance",
    ],
    ...figures.by_family_and_level.map((it) => [familyOf(it), `${it.level ?? "–"}`, ...cells(it)]),
    ["all", "", ...cells(figures)],
  ];
}

export function statusTable({ statuses, rollouts }: Figures): Table {
  return [
    ["status", "rollouts", "share", "in the pass rate"],
    ...OUTCOMES.map((status) => [
      status,
      count(statuses[status]),
      percent(statuses[status] / rollouts),
      UNJUDGED.includes(status) ? "left out" : status === "checked_success" ? "pass" : "fail",
    ]),
  ];
}

/** Empty if there are none. */
export function reasonTable({ reasons }: RunFigures, statuses: readonly Outcome[]): Table {
  const rows = reasons
    .filter(({ status }) => statuses.includes(status))
    .slice(0, MOST_REASONS)
    .map((it) => [it.reason, it.status, count(it.count), it.example ?? ""]);
  return rows.length > 0 ? [["reason", "status", "rollouts", "for example"], ...rows] : [];
}

export function comparisonTable(comparison: Comparison): Table {
  const { first_pass_rate: first, second_pass_rate: second, most_rollouts_per_task } = comparison;
  const change = first === null || second === null ? percent(null) : points(100 * (second - first));
  const [more, fewer] =
    most_rollouts_per_task > 1 ? [" (more passes)", " (fewer passes)"] : ["", ""];
  return [
    ["paired tasks", count(comparison.paired_tasks)],
    ["judged in one run only", count(comparison.unpaired_tasks)],
    ["change in pass rate", change],
    [`wrong to right${more}`, count(comparison.wrong_to_right)],
    [`right to wrong${fewer}`, count(comparison.right_to_wrong)],
    ["unchanged", count(comparison.unchanged)],
    [
      most_rollouts_per_task > 1 ? "exact sign test" : "exact McNemar test",
      pValue(comparison.p_value),
    ],
  ];
}

export function passRateSentence({
  pass_rate,
  pass_rate_interval,
  judged,
  statuses,
}: Figures): string {
  const rate =
    pass_rate === null
      ? "No rollout was judged"
      : `Pass rate ${percent(pass_rate)} (95% interval ${interval(pass_rate_interval)}) of ` +
        `${count(judged)} judged rollouts, ${count(statuses.truncated)} of them cut off at the token limit`;
  return (
    `${rate}. Left out: ${count(statuses.provider_error)} provider failures, ` +
    `${count(statuses.operational_error)} checker failures, ${count(statuses.unsupported_task)} unsupported.`
  );
}

export function varianceSentence({ reward_groups: groups }: Figures): string {
  if (groups.count === 0) return "No task has two judged rollouts, so there are no reward groups.";
  return (
    `No reward variance in ${percent(groups.no_variance_share)} of ${count(groups.count)} groups: ` +
    `${count(groups.all_right)} all right, ${count(groups.all_wrong)} all wrong.`
  );
}

export function latencySentence({ checker_latency_ms: latency }: RunFigures): string {
  if (!latency) return "No rollout reached the checker.";
  const [median, p90, p99, max] = [latency.median, latency.p90, latency.p99, latency.max].map(
    milliseconds,
  );
  const checks = `${count(latency.checks)} checks`;
  return `Checker latency over ${checks}: median ${median}, p90 ${p90}, p99 ${p99}, most ${max}.`;
}

export function familyOf({ family }: Pick<GroupFigures, "family">): string {
  return family ?? "(no family)";
}
