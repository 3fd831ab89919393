import {
  canonicalJson,
  type Environment,
  isJsonObject,
  type JsonObject,
  MathCheckError,
  z,
} from "@mathcheck/rl-core";
import { DECLINES, REFUSALS } from "../exclusion.ts";
import { positionOf, type Question } from "../questions/question.ts";
import { forEachRow, invalidRow, parseRow, type Source, textField, versionField } from "../rows.ts";
import { authorField, sameContext } from "./author.ts";

const specificationField = z.custom<JsonObject>(isJsonObject, "expected a JSON object");
const sharedFields = {
  question_id: z.string(),
  /** A copy for the writer's convenience, which must be exact. */
  question: z.string().optional(),
  note: z.string().nullish(),
  schema_version: versionField.optional(),
};

const formalisationRow = z
  .strictObject({
    ...sharedFields,
    author: authorField,
    specification: specificationField.optional(),
    declined: z.enum(DECLINES).optional(),
    refused: z.enum(REFUSALS).optional(),
  })
  .refine(
    (row) => [row.specification, row.declined, row.refused].filter(Boolean).length === 1,
    'expected either "specification" or "declined"',
  );

const reviewRow = z.strictObject({
  ...sharedFields,
  reviewer: authorField,
  specification: specificationField,
  faithful: z.boolean(),
  /** Why the question calls for the rounding that the specification does. */
  rounding: textField.optional(),
  /** Numbers that the question implies but does not state, each with its meaning. */
  constants: z
    .record(z.string().regex(/^\d+(\.\d+)?$/), textField, {
      error: 'expected numbers with their meanings, such as {"4": "legs of a dog"}',
    })
    .optional(),
});

export type FormalisationRow = z.output<typeof formalisationRow>;
export type Review = z.output<typeof reviewRow>;

/** One context's specification of a question, or its reason for having none. */
export type Formalisation = FormalisationRow & {
  /** Its file and line. */
  readonly place: string;
  readonly reviews: Review[];
};

/** A question with all that was written about it. */
export interface Dossier {
  readonly question: Question;
  readonly formalisations: Formalisation[];
}

/**
 * Reads specification files and review files, whoever wrote them, and sorts their rows by
 * question. A bad row is an error that names its file and line.
 *
 * @example
 * const dossiers = await readDossiers(environment, questions, [specifications], [reviews]);
 */
export async function readDossiers(
  environment: Environment,
  questions: readonly Question[],
  specifications: readonly Source[],
  reviews: readonly Source[] = [],
): Promise<Dossier[]> {
  const dossiers = new Map<string, Dossier>(
    questions.map((question) => [
      positionOf(question.question_id),
      { question, formalisations: [] },
    ]),
  );
  for (const source of specifications) {
    await forEachRow(source, (json, place) => {
      const row = parseRow(formalisationRow, json);
      const { formalisations } = dossierFor(row, dossiers);
      const earlier = formalisations.find(({ author }) => sameContext(author, row.author));
      if (earlier) {
        throw invalidRow(
          `a duplicate: this context has formalised the question at ${earlier.place}`,
        );
      }
      formalisations.push({ ...row, place, reviews: [] });
    });
  }
  for (const source of reviews) {
    await forEachRow(source, (json) => {
      const review = parseRow(reviewRow, json);
      attach(review, dossierFor(review, dossiers), environment);
    });
  }
  return [...dossiers.values()];
}

function dossierFor(
  { question_id, question }: FormalisationRow | Review,
  dossiers: ReadonlyMap<string, Dossier>,
): Dossier {
  const dossier = dossiers.get(positionOf(question_id));
  if (!dossier) throw invalidRow(`no question has the id ${JSON.stringify(question_id)}`);
  const exported = dossier.question;
  if (
    exported.question_id !== question_id ||
    (question ?? exported.question) !== exported.question
  ) {
    throw invalidRow(`it is about an altered question, not ${exported.question_id} as exported`);
  }
  return dossier;
}

// A review quotes what it judged, so that it cannot outlive an edit of the specification.
function attach(review: Review, { formalisations }: Dossier, environment: Environment): void {
  const quoted = identityOf(review.specification, environment);
  const reviewed = formalisations.filter(
    ({ specification }) => specification && identityOf(specification, environment) === quoted,
  );
  if (reviewed.length === 0) {
    const places = formalisations.map(({ place }) => place).join("; ") || "none is given";
    throw invalidRow(
      `it quotes none of the question's specifications (${places}); after an edit, review it again`,
    );
  }
  for (const { reviews } of reviewed) {
    if (reviews.some(({ reviewer }) => sameContext(reviewer, review.reviewer))) {
      throw invalidRow("a duplicate: this context has already reviewed the specification");
    }
    reviews.push(review);
  }
}

function identityOf(specification: JsonObject, environment: Environment): string {
  try {
    return environment.task(specification, { compile: false }).specification_digest;
  } catch (error) {
    if (!(error instanceof MathCheckError)) throw error;
    return canonicalJson(specification);
  }
}
