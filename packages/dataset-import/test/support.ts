import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { admit, exportQuestions, readDossiers } from "../src/index.ts";

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
export const file = (rows, name = "rows.jsonl") => ({ name, chunks: [jsonLines(rows)] });
export const evaluate = (expression) => ({ kind: "evaluate", expression });
export const person = (name) => ({ kind: "person", name });

export function questionsOf(texts, options = {}) {
  const raw = file(texts.map((question) => ({ question })));
  return exportQuestions(raw, { dataset: "toy", revision: "r1", split: "train", ...options });
}

/** A specification row. Text stands for an `evaluate` specification. */
export function written({ question_id }, specification, name = "Ann") {
  if (typeof specification === "string") specification = evaluate(specification);
  return { question_id, specification, author: person(name) };
}

export function reviewOf({ question_id, specification }, fields = {}) {
  return { question_id, specification, reviewer: person("Rae"), faithful: true, ...fields };
}

export async function admitRows(environment, questions, rows, reviews = [], options = {}) {
  const dossiers = await readDossiers(environment, questions, [file(rows)], [file(reviews)]);
  return admit(environment, dossiers, options);
}

export const outcomeOf = (decision) => decision.exclusion?.reason ?? decision.outcome;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mathcheck-import-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
