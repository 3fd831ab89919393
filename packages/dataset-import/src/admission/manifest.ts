import type { ExclusionReason } from "../exclusion.ts";
import { type Author, sameContext } from "../opinions/author.ts";
import type { Question } from "../questions/question.ts";
import { type Role, ROLES } from "../questions/roles.ts";
import { IMPORT_VERSION } from "../rows.ts";
import type { Decision } from "./admit.ts";

/** One question's record. It holds neither an expression nor a value. */
export interface ManifestEntry extends Omit<Question, "question" | "schema_version"> {
  readonly outcome: Decision["outcome"];
  readonly reason?: ExclusionReason;
  readonly detail?: string;
  readonly task_id?: string;
  readonly specification_digest?: string;
  readonly rounds?: boolean;
  readonly formalisers: readonly Author[];
  readonly reviewers: readonly (Author & { readonly faithful: boolean })[];
  /** It was formalised in two or more separate contexts. */
  readonly independent_formalisers: boolean;
  /** It was reviewed in a context that formalised none of it. */
  readonly independent_review: boolean;
}

/** How many questions became tasks. */
export type Coverage = Readonly<Record<"questions" | Decision["outcome"], number>>;

/** The record of an import. It has no pass rate: that measures a model, not an import. */
export interface Manifest {
  readonly schema_version: typeof IMPORT_VERSION;
  readonly coverage: Coverage & {
    readonly by_role: Readonly<Record<Role, Coverage>>;
    readonly exclusions: Readonly<Partial<Record<ExclusionReason, number>>>;
  };
  /** How many admitted questions have each kind of evidence that the specification is right. */
  readonly fidelity: Readonly<Record<keyof typeof EVIDENCE, number>>;
  readonly questions: readonly ManifestEntry[];
}

const EVIDENCE = {
  independent_formalisers: (entry: ManifestEntry) => entry.independent_formalisers,
  different_formalisers: ({ formalisers }: ManifestEntry) =>
    new Set(formalisers.map(({ name }) => name)).size > 1,
  reviewed: ({ reviewers }: ManifestEntry) => reviewers.length > 0,
  independent_review: (entry: ManifestEntry) => entry.independent_review,
  reviewed_by_a_person: ({ reviewers }: ManifestEntry) =>
    reviewers.some(({ kind }) => kind === "person"),
  no_independent_check: (entry: ManifestEntry) =>
    !entry.independent_formalisers && !entry.independent_review,
};

/**
 * Records what became of each question, and sums up coverage and fidelity.
 *
 * @example
 * const { coverage, fidelity } = makeManifest(await admit(environment, dossiers));
 */
export function makeManifest(decisions: readonly Decision[]): Manifest {
  const questions = decisions.map(entryFor);
  const exclusions: Partial<Record<ExclusionReason, number>> = {};
  for (const { reason } of questions)
    if (reason) exclusions[reason] = (exclusions[reason] ?? 0) + 1;
  const byRole = ROLES.map((role) => [role, coverageOf(questions.filter((q) => q.role === role))]);
  const admitted = questions.filter(({ outcome }) => outcome === "admitted");
  const fidelity = Object.entries(EVIDENCE).map(([name, has]) => [
    name,
    admitted.filter(has).length,
  ]);
  return {
    schema_version: IMPORT_VERSION,
    coverage: {
      ...coverageOf(questions),
      by_role: Object.fromEntries(byRole) as Record<Role, Coverage>,
      exclusions,
    },
    fidelity: Object.fromEntries(fidelity) as Manifest["fidelity"],
    questions,
  };
}

function entryFor(decision: Decision): ManifestEntry {
  const { question_id, role, dataset, revision, split, index } = decision.question;
  const { question_digest, source_digest } = decision.question;
  const formalisers = decision.formalisations.map(({ author }) => author);
  const reviews = new Set(decision.formalisations.flatMap((one) => one.reviews));
  const reviewers = [...reviews].map(({ reviewer, faithful }) => ({ ...reviewer, faithful }));
  return {
    ...{ question_id, role, dataset, revision, split, index, question_digest, source_digest },
    outcome: decision.outcome,
    ...(decision.outcome === "excluded" && decision.exclusion),
    ...(decision.outcome === "admitted" && {
      task_id: decision.task.task_id,
      specification_digest: decision.task.specification_digest,
      rounds: decision.rounds,
    }),
    formalisers,
    reviewers,
    // The reader of specifications takes only one from each context.
    independent_formalisers: formalisers.length > 1,
    independent_review: reviewers.some((one) => !formalisers.some((f) => sameContext(f, one))),
  };
}

function coverageOf(entries: readonly ManifestEntry[]): Coverage {
  const coverage = { questions: entries.length, admitted: 0, excluded: 0, pending: 0 };
  for (const { outcome } of entries) coverage[outcome]++;
  return coverage;
}
