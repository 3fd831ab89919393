import type { Environment } from "../environment.ts";
import type { Task } from "../generation/task.ts";
import { isJsonObject, type Json, type JsonObject, quote } from "../json/read.ts";
import { writeJson } from "../json/write.ts";
import type { Verdict } from "../reward/verdict.ts";
import { type Rollout, rolloutProblem } from "../reward/verifier.ts";

/** What a verdict's row repeats of its rollout's row, so that the two can be matched. */
export type RowLabels = Readonly<Partial<Record<"id" | "task_id" | "family" | "level", Json>>>;

/** A row of input: its rollout, or why it has none. */
export type RolloutRow = { readonly labels: RowLabels } & (
  | { readonly rollout: Rollout; readonly problem?: undefined }
  | { readonly rollout?: undefined; readonly problem: string }
);

/**
 * Reads `{id?, specification, response, format?}`, or `{id?, task_id, response}` for one of
 * `tasks`. Other keys are ignored.
 */
export function readRolloutRow(json: unknown, tasks?: ReadonlyMap<string, Task>): RolloutRow {
  if (!isJsonObject(json)) return { labels: {}, problem: "expected a JSON object" };
  const task = typeof json.task_id === "string" ? tasks?.get(json.task_id) : undefined;
  const { family, level } = task ?? json;
  const labels = { id: json.id, task_id: json.task_id, family, level };
  const rollout = {
    specification: json.specification ?? task?.specification,
    response: json.response,
    format: json.format ?? task?.format,
  };
  const problem = taskProblem(json, task, tasks !== undefined) ?? rolloutProblem(rollout);
  return problem ? { labels, problem } : { labels, rollout: rollout as Rollout };
}

/** Judges a row. `place` names it in the verdict if it is unreadable: "line 7", say. */
export function verifyRow(
  environment: Environment,
  { rollout, problem }: RolloutRow,
  place: string,
): Promise<Verdict> {
  if (rollout) return environment.verify(rollout);
  return Promise.resolve(environment.refuse(`${place}: ${problem}`));
}

/** A verdict as one line of JSON, after its row's labels. An id keeps every digit. */
export function writeVerdictRow(labels: RowLabels, verdict: Verdict): string {
  let head = "{";
  for (const key in labels) {
    const label = labels[key as keyof RowLabels];
    if (label !== undefined) head += `"${key}":${writeJson(label)},`;
  }
  return head + JSON.stringify(verdict).slice(1);
}

function taskProblem(
  row: JsonObject,
  task: Task | undefined,
  hasTasks: boolean,
): string | undefined {
  if (task && (row.format ?? task.format) !== task.format) {
    return `its format differs from its task's, which is ${task.format}`;
  }
  if (task || typeof row.task_id !== "string" || (row.specification ?? null) !== null) {
    return undefined;
  }
  return hasTasks
    ? `no task has the id ${quote(row.task_id)}`
    : "it has a task_id but no specification, and no task file is given";
}
