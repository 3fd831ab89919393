import { Readable } from "node:stream";
import {
  describeAnswerType,
  type Environment,
  type Format,
  MathCheckError,
  type Task,
} from "@mathcheck/rl-core";
import { Exclusion } from "../exclusion.ts";
import type { Dossier, Formalisation } from "../opinions/read.ts";
import { findDuplicates } from "../questions/duplicates.ts";
import type { Question } from "../questions/question.ts";
import { type Controlled, runControls } from "./controls.ts";
import { decide } from "./lean.ts";

/** An ordinary task, which also says where it came from. */
export type ImportedTask = Task & Pick<Question, "question_id" | "role">;

/** What became of a question. One that nobody has formalised yet is `pending`. */
export type Decision = Dossier &
  (
    | { readonly outcome: "admitted"; readonly task: ImportedTask; readonly rounds: boolean }
    | { readonly outcome: "excluded"; readonly exclusion: Exclusion }
    | { readonly outcome: "pending" }
  );

export interface AdmitOptions {
  /** The tasks' response format. By default, `strict`. */
  readonly format?: Format;
  readonly onDecision?: (decision: Decision) => void;
}

const QUESTIONS_AT_ONCE = 64;

/**
 * Decides which questions become tasks. If the checker fails, this throws and decides nothing.
 *
 * @example
 * const decisions = await admit(environment, await readDossiers(environment, questions, [file]));
 * await writeImport("out", decisions);
 */
export async function admit(
  environment: Environment,
  dossiers: readonly Dossier[],
  { format, onDecision }: AdmitOptions = {},
): Promise<Decision[]> {
  const duplicates = findDuplicates(dossiers.map(({ question }) => question));
  const decideOn = async (dossier: Dossier): Promise<Decision> => {
    const original = duplicates.get(dossier.question);
    if (!original && dossier.formalisations.length === 0) return { ...dossier, outcome: "pending" };
    const result = original
      ? new Exclusion("duplicate", `it repeats ${original.question_id}`)
      : await examine(environment, dossier).catch((error) => undecided(dossier.question, error));
    if (result instanceof Exclusion) return { ...dossier, outcome: "excluded", exclusion: result };
    const task = makeTask(environment, dossier.question, result, format);
    return { ...dossier, outcome: "admitted", task, rounds: result.rounds };
  };
  const decisions: Decision[] = [];
  const stream = Readable.from(dossiers).map(decideOn, { concurrency: QUESTIONS_AT_ONCE });
  for await (const decision of stream as AsyncIterable<Decision>) {
    decisions.push(decision);
    onDecision?.(decision);
  }
  return decisions;
}

/** The specification to freeze: the first that was reviewed, or else the first. */
async function examine(
  environment: Environment,
  { question, formalisations }: Dossier,
): Promise<Controlled | Exclusion> {
  const objection = formalisations.map(objectionTo).find(Boolean);
  if (objection) return objection;
  const reviews = formalisations.flatMap((formalisation) => formalisation.reviews);
  const isReviewed = (one: Formalisation): number => Number(one.reviews.length > 0);
  const passed: Controlled[] = [];
  for (const one of formalisations.toSorted((a, b) => isReviewed(b) - isReviewed(a))) {
    const result = await runControls(
      environment,
      one.specification ?? {},
      question.question,
      reviews,
    );
    if (result instanceof Exclusion) {
      return new Exclusion(result.reason, `${one.place}: ${result.detail}`);
    }
    passed.push(result);
  }
  const [frozen, ...others] = passed as [Controlled, ...Controlled[]];
  if (others.length === 0 && reviews.length === 0) {
    return new Exclusion("unconfirmed", "it needs a second specification or a review");
  }
  for (const { response } of others) {
    const { reward } = await decide(environment, frozen.specification, response);
    if (reward === 0) return new Exclusion("disagreement", "its specifications differ in value");
  }
  return frozen;
}

function objectionTo(formalisation: Formalisation): Exclusion | undefined {
  const { author, declined, refused, note, reviews } = formalisation;
  if (declined) return new Exclusion(declined, note || `${author.context} declined the question`);
  if (refused) return new Exclusion(refused, `the reply of ${author.context} was refused`);
  const review = reviews.find(({ faithful }) => !faithful);
  return review && new Exclusion("unfaithful", `${review.reviewer.name} rejected a specification`);
}

function makeTask(
  environment: Environment,
  { question, question_id, role, dataset, split, index }: Question,
  { specification }: Controlled,
  format: Format | undefined,
): ImportedTask {
  const task = environment.task(specification, {
    family: dataset,
    format,
    question: question + describeAnswerType(specification.answer_type),
  });
  // Two questions may come to the same specification.
  return Object.freeze({
    ...task,
    task_id: `${task.task_id}_${split}_${index}`,
    question_id,
    role,
  });
}

function undecided({ question_id }: Question, error: unknown): never {
  if (!(error instanceof MathCheckError)) throw error;
  const problem = `admission stopped at ${question_id}, and can be run again: ${error.message}`;
  throw new MathCheckError(error.code, problem, { cause: error });
}
