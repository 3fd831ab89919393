import { canonicalJson, sha256, z } from "@mathcheck/rl-core";
import { forEachRow, invalidRow, parseRow, type Source, versionField } from "../rows.ts";
import { roleProblem, ROLES } from "./roles.ts";

export const NAME = /^[\w-]+$/;
export const NAME_RULE = "letters, digits, _ and - only";
const MAX_QUESTION_LENGTH = 20_000;
const CHECK_DIGITS = 8;

const questionRow = z.strictObject({
  question_id: z.string(),
  question: z.string(),
  role: z.enum(ROLES),
  dataset: z.string().regex(NAME, `expected ${NAME_RULE}`),
  revision: z.string(),
  split: z.string().regex(NAME, `expected ${NAME_RULE}`),
  index: z.int().nonnegative(),
  question_digest: z.string(),
  /** Of all the raw file's questions, in order, and of nothing else in it. */
  source_digest: z.string(),
  schema_version: versionField,
});

/** A row of a question file. Only its `role` may be edited. */
export type Question = Readonly<z.output<typeof questionRow>>;

/**
 * Reads what `exportQuestions` wrote; several exports may be joined in one file. It refuses a
 * solution field, an altered or repeated question, and a test question assigned to training.
 *
 * @example
 * const questions = await readQuestions({ name: path, chunks: createReadStream(path) });
 */
export async function readQuestions(source: Source): Promise<Question[]> {
  const questions: Question[] = [];
  const places = new Map<string, string>();
  await forEachRow(source, (row, place) => {
    const question = parseRow(questionRow, row);
    const problem =
      alteration(question) ??
      roleProblem(question.split, question.role) ??
      textProblem(question.question);
    if (problem) throw invalidRow(problem);
    const position = positionOf(question.question_id);
    const earlier = places.get(position);
    if (earlier) throw invalidRow(`${position} is a duplicate: it is already at ${earlier}`);
    places.set(position, place);
    questions.push(question);
  });
  if (questions.length === 0) throw invalidRow(`${source.name} holds no questions`);
  return questions;
}

/** An id ends in check digits, so whatever cites it is tied to this wording and this split. */
export function questionId(
  question: Pick<Question, "dataset" | "split" | "index" | "question">,
): string {
  const { dataset, split, index } = question;
  const check = sha256(canonicalJson([dataset, split, index, question.question]));
  return `${dataset}_${split}_${index}_${check.slice(0, CHECK_DIGITS)}`;
}

/** An id without its check digits. */
export function positionOf(id: string): string {
  return id.slice(0, -CHECK_DIGITS - 1);
}

export function textProblem(text: string): string | undefined {
  if (!text.trim()) return "the question is empty";
  if (text.length > MAX_QUESTION_LENGTH) {
    return `the question has ${text.length} characters, past the limit of ${MAX_QUESTION_LENGTH}`;
  }
  // How GSM8K marks a final answer and a step of the working.
  if (/####\s*-?[\d,.]+\s*$|<<[\d\s.+*/()-]+=[\d.-]+>>/.test(text)) {
    return "the question holds a worked solution, and an import never reads solutions";
  }
  return undefined;
}

function alteration(question: Question): string | undefined {
  if (sha256(question.question) !== question.question_digest) {
    return "the question was altered after its export: it does not match question_digest";
  }
  return questionId(question) === question.question_id
    ? undefined
    : "the question, dataset, split or index was altered after its export: see question_id";
}
