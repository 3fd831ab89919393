import {
  type Environment,
  isJsonObject,
  readRolloutRow,
  type RolloutRow,
  type Task,
  type Verdict,
  verifyRow,
} from "@mathcheck/rl-core";
import { readAnswerColumn } from "./dataset.ts";

export type TaskIndex = ReadonlyMap<string, Task>;

/** Reads a row of a rollout file, in which a dataset's `answer` column may stand for the task. */
export function readTrainerRow(json: unknown, tasks?: TaskIndex): RolloutRow {
  if (!isJsonObject(json) || json.answer === undefined || (json.specification ?? null) !== null) {
    return readRolloutRow(json, tasks);
  }
  const question = readAnswerColumn(json.answer);
  if (question) {
    const format = question.format ?? json.format;
    const { id, task_id, family, level, response } = json;
    const { specification } = question;
    const members = { id, task_id, family, level, response, specification, format };
    const row = readRolloutRow(members, tasks);
    if ((json.format ?? format) === format) return row;
    return { labels: row.labels, problem: 'its format differs from the one in its "answer"' };
  }
  const row = readRolloutRow(json, tasks);
  if (row.rollout || json.task_id !== undefined) return row;
  const problem = '"answer" must be the JSON text {"specification": …, "format": …} of a task';
  return { labels: row.labels, problem };
}

/** Judges a row, and once more if the checker did not decide. Every trainer's reward comes by here. */
export async function scoreRow(
  environment: Environment,
  row: RolloutRow,
  place: string,
): Promise<Verdict> {
  const verdict = await verifyRow(environment, row, place);
  return verdict.status === "operational_error" ? verifyRow(environment, row, place) : verdict;
}

/** The sentence for a verdict that is no evidence about the model. */
export function describeFailure({ status, reason, diagnostics }: Verdict): string {
  return `${status} (${reason}): ${diagnostics.join("; ")}`;
}
