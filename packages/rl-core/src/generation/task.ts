import type { Format } from "../response/fence.ts";
import { isProgramOutput } from "../response/program.ts";
import { describeSubmission } from "../response/submission.ts";
import type { ParsedSpecification, Specification } from "../specification/parse.ts";

/** The version of the stored task row. */
export const TASK_VERSION = 1;

/** A row of a task file. Its prompt and its checker both come from its specification. */
export interface Task {
  readonly task_id: string;
  readonly family: string;
  /** Null for a task that no family drew. */
  readonly level: number | null;
  readonly prompt: string;
  readonly format: Format;
  readonly specification: Specification;
  readonly specification_digest: string;
  readonly contains_expected_answer: boolean;
  readonly schema_version: typeof TASK_VERSION;
}

export const ID_DIGITS = 12;

export function makeTask(
  { contract, spec, specification, digest }: ParsedSpecification,
  { family, level, format }: Pick<Task, "family" | "level" | "format">,
  question: string = contract.prompt(spec),
): Task {
  const submission = contract.submission(spec);
  return Object.freeze({
    task_id: `spec_${family}_${digest.slice(0, ID_DIGITS)}`,
    family,
    level,
    prompt: `${question}\n\n${describeSubmission(submission, format)}`,
    format,
    specification,
    specification_digest: digest,
    // A program can only be compared with values that the specification holds.
    contains_expected_answer: isProgramOutput(submission),
    schema_version: TASK_VERSION,
  });
}
