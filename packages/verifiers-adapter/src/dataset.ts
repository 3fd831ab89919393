import { isJsonObject, JsonError, type Task, writeJson } from "@mathcheck/rl-core";
import { LRUCache } from "lru-cache";
import { tryJson } from "./json.ts";

/** A task as a trainer stores it. Every column is a scalar, which Arrow keeps as it is. */
export interface DatasetRow extends Omit<Task, "specification"> {
  /** `{"specification": …, "format": …}` as JSON text: what is asked, for the reward to read. */
  readonly answer: string;
}

/** The members of a rollout's row that an `answer` column stands for. */
export interface Question {
  readonly specification: string;
  readonly format: unknown;
}

// A step has several rollouts of each task, and the column need be read only once for them.
const questions = new LRUCache<string, Question>({
  maxSize: 2 ** 21,
  sizeCalculation: (_, answer) => answer.length,
});

/**
 * Turns a task into a dataset row.
 *
 * @example
 * const rows = [...environment.generate({ perFamily: 100 })].map(datasetRow);
 */
export function datasetRow({ specification, ...columns }: Task): DatasetRow {
  return { ...columns, answer: writeJson({ specification, format: columns.format }) };
}

/** Reads an `answer` column. Undefined if it is not one. */
export function readAnswerColumn(answer: unknown): Question | undefined {
  if (typeof answer !== "string") return undefined;
  const known = questions.get(answer);
  if (known) return known;
  // A copy, since a slice of a request's body would keep all of that body alive.
  const key = structuredClone(answer);
  const json = tryJson(key);
  if (json instanceof JsonError || !isJsonObject(json)) return undefined;
  const { specification, format } = json;
  if (specification === undefined) return undefined;
  const text = typeof specification === "string" ? specification : writeJson(specification);
  const question = { specification: text, format };
  questions.set(key, question);
  return question;
}
