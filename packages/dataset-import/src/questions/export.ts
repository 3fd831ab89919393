import {
  canonicalJson,
  expectCount,
  expectOneOf,
  type JsonObject,
  MathCheckError,
  sha256,
} from "@mathcheck/rl-core";
import { forEachRow, IMPORT_VERSION, invalidRow, isSolutionField, type Source } from "../rows.ts";
import { NAME, NAME_RULE, type Question, questionId, textProblem } from "./question.ts";
import { type Role, roleOfSplit, roleProblem, ROLES } from "./roles.ts";

export interface ExportOptions {
  /** A short name, which becomes the tasks' family. */
  readonly dataset: string;
  /** The commit or version of the dataset. */
  readonly revision: string;
  readonly split: string;
  /** By default, the one that the split's name implies. */
  readonly role?: Role;
  /** The key of the question in each row. By default, `question`. */
  readonly field?: string;
  /** How many rows to pass over, and then to take. By default, none and all. */
  readonly skip?: number;
  readonly take?: number;
}

/**
 * Takes the questions, and nothing else, from a raw dataset in JSON Lines. No part of the
 * result, digests included, depends on a solution.
 *
 * @example
 * await exportQuestions(raw, { dataset: "gsm8k", revision: "3101c7d", split: "train" });
 */
export async function exportQuestions(raw: Source, options: ExportOptions): Promise<Question[]> {
  const { dataset, revision, split, role, field, skip, take } = resolve(options);
  const texts: string[] = [];
  await forEachRow(raw, (row) => {
    const problem = typeof row.split === "string" && roleProblem(row.split, role);
    if (problem) throw invalidRow(problem);
    texts.push(questionIn(row, field));
  });
  if (texts.length <= skip) {
    throw invalidRow(`there is nothing to export: ${raw.name} has ${texts.length} rows`);
  }
  const source_digest = sha256(canonicalJson(texts));
  return texts.slice(skip, skip + take).map((question, offset) => ({
    question_id: questionId({ dataset, split, index: skip + offset, question }),
    question,
    role,
    dataset,
    revision,
    split,
    index: skip + offset,
    question_digest: sha256(question),
    source_digest,
    schema_version: IMPORT_VERSION,
  }));
}

function resolve(options: ExportOptions): Required<ExportOptions> {
  const { dataset, revision, split, role = roleOfSplit(split), field = "question" } = options;
  const { skip = 0, take = Number.MAX_SAFE_INTEGER } = options;
  for (const [what, name] of Object.entries({ dataset, split })) {
    if (!NAME.test(name)) throw invalid(`${what} must have ${NAME_RULE}, unlike "${name}"`);
  }
  if (!revision.trim()) throw invalid("revision must name the dataset's commit or version");
  if (isSolutionField(field)) throw invalid(`"${field}" is a solution field, not a question`);
  if (!role) throw invalid(`the split "${split}" implies no role: give one of ${ROLES.join(", ")}`);
  expectOneOf("role", role, ROLES);
  const problem = roleProblem(split, role);
  if (problem) throw invalid(problem);
  expectCount("skip", skip, 0);
  expectCount("take", take);
  return { dataset, revision, split, role, field, skip, take };
}

function questionIn(row: JsonObject, field: string): string {
  const text = row[field];
  if (text === undefined) {
    const fields = Object.keys(row).join(", ") || "none";
    throw invalidRow(`there is no field "${field}"; the row's fields are: ${fields}`);
  }
  if (typeof text !== "string") throw invalidRow(`the field "${field}" does not hold text`);
  const problem = textProblem(text);
  if (problem) throw invalidRow(problem);
  return text;
}

function invalid(problem: string): MathCheckError {
  return new MathCheckError("invalid_argument", problem);
}
