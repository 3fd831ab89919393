import { MathCheckError } from "@mathcheck/rl-core";
import { readRows, type Row } from "../records/read.ts";
import { JUDGED, type Outcome } from "../records/record.ts";
import {
  chooseKs,
  computeFigures,
  type Figures,
  type StatusCounts,
  sumStatuses,
} from "./figures.ts";
import { describeLatency, type Latency } from "./latency.ts";
import { clip, RolloutSample, type SampledRow } from "./sample.ts";
import { TaskScores } from "./scores.ts";

export interface GroupFigures extends Figures {
  readonly family: string | null;
  readonly level: number | null;
}

export interface ReasonCount {
  readonly status: Outcome;
  readonly reason: string;
  readonly count: number;
  readonly example: string | null;
}

export interface RunFigures extends Figures {
  readonly by_family_and_level: readonly GroupFigures[];
  /** Why rollouts were neither accepted nor rejected, the commonest reason first. */
  readonly reasons: readonly ReasonCount[];
  readonly checker_latency_ms: Latency | null;
}

export interface RunAnalysis {
  readonly source: string;
  readonly figures: RunFigures;
  readonly scores: TaskScores;
  readonly sample: readonly SampledRow[];
  /** The number of a last line that was cut short, and left out. */
  readonly tornLine: number | undefined;
}

interface Group extends Pick<Row, "family" | "level"> {
  readonly index: number;
  readonly statuses: StatusCounts;
}

/** The most pairs of family and level, and the most reasons. */
const MAX_LABELS = 10_000;
const LABEL_LENGTH = 200;

/**
 * Streams a run's folder, or the output of `mathcheck verify`, into its figures.
 *
 * @example
 * const { figures } = await analyzeRun("runs/base");
 * console.log(figures.pass_rate, figures.pass_rate_interval);
 */
export async function analyzeRun(source: string): Promise<RunAnalysis> {
  const groups = new Map<string, Group>();
  const reasons = new Map<string, Omit<ReasonCount, "count"> & { count: number }>();
  const scores = new TaskScores();
  const sample = new RolloutSample();
  const durations: number[] = [];

  function count(
    group: Group,
    row: Pick<Row, "status" | "reason"> & Partial<Row>,
    by: 1 | -1,
  ): void {
    const { status, reason, detail } = row;
    group.statuses[status] += by;
    if (status === "checked_success" || status === "mathematical_rejection") return;
    entry(reasons, `${status} ${reason}`, () => {
      const example = detail ? clip(detail, LABEL_LENGTH) : null;
      return { status, reason: clip(reason, LABEL_LENGTH), count: 0, example };
    }).count += by;
  }

  const tornLine = await readRows(source, (row) => {
    const { family, level, status } = row;
    const group = entry(groups, `${level} ${family}`, () => ({
      index: groups.size,
      family: family && clip(family, LABEL_LENGTH),
      level,
      statuses: sumStatuses([]),
    }));
    count(group, row, 1);
    if (row.replaces) count(group, row.replaces, -1);
    if (JUDGED.includes(status)) {
      scores.add(row.taskKey, group.index, row.order, status === "checked_success");
    }
    if (row.checkMs !== undefined) durations.push(row.checkMs);
    sample.add(row);
  });

  const figures: RunFigures = {
    ...groupFigures([...groups.values()], scores),
    reasons: [...reasons.values()].filter((it) => it.count > 0).sort((a, b) => b.count - a.count),
    checker_latency_ms: describeLatency(durations),
  };
  return { source, figures, scores, sample: sample.rows(), tornLine };
}

function groupFigures(
  groups: readonly Group[],
  scores: TaskScores,
): Figures & Pick<RunFigures, "by_family_and_level"> {
  const clusters = scores.clustersByGroup();
  const all = [...clusters.values()].flat();
  const ks = chooseKs(all);
  return {
    ...computeFigures(sumStatuses(groups.map(({ statuses }) => statuses)), all, ks),
    by_family_and_level: groups
      .toSorted(byFamilyAndLevel)
      .map(({ index, family, level, statuses }) => ({
        family,
        level,
        ...computeFigures(statuses, clusters.get(index) ?? [], ks),
      })),
  };
}

function byFamilyAndLevel(a: Group, b: Group): number {
  return (a.family ?? "").localeCompare(b.family ?? "", "en") || (a.level ?? 0) - (b.level ?? 0);
}

function entry<T>(map: Map<string, T>, key: string, make: () => T): T {
  let value = map.get(key);
  if (value !== undefined) return value;
  if (map.size >= MAX_LABELS) {
    const problem = `a report takes at most ${MAX_LABELS} families and levels, and as many reasons`;
    throw new MathCheckError("limit_exceeded", problem);
  }
  map.set(key, (value = make()));
  return value;
}
