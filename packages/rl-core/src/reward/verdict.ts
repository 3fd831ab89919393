export const STATUSES = [
  "checked_success",
  "mathematical_rejection",
  "invalid_input",
  "unsupported_task",
  "operational_error",
] as const;

export type Status = (typeof STATUSES)[number];

/** How far a response got. Trainers may log the rank; it is never part of the reward. */
export const STAGE_RANKS = {
  verified: 2,
  specification_check: 1,
  parse: 0,
  specification: 0,
  timeout: 0,
  internal: 0,
} as const;

export type Stage = keyof typeof STAGE_RANKS;

/** The judgement of one response. Frozen, with the same names in TypeScript and in JSON. */
export interface Verdict {
  readonly status: Status;
  readonly stage: Stage;
  /** 1 only for `checked_success`. */
  readonly reward: 0 | 1;
  /** A short code. `diagnostics` has the sentence. */
  readonly reason: string;
  /** From the request to the verdict, waiting included. */
  readonly duration_ms: number;
  readonly backend: string;
  readonly scope: string | null;
  readonly specification_digest: string | null;
  readonly submission_digest: string | null;
  readonly diagnostics: readonly string[];
  /** 0 when no check was attempted. */
  readonly checker_invocations: 0 | 1;
}

/** The part of a verdict that says what was found. */
export type Finding = Pick<Verdict, "status" | "stage" | "reason" | "diagnostics">;

/** The part of a verdict that says what was judged. */
export interface Subject {
  readonly startedAt: number;
  readonly backend: string;
  readonly scope: string | null;
  readonly specificationDigest: string | null;
  readonly submissionDigest: string | null;
}

export function makeVerdict(finding: Finding, subject: Subject, invocations: 0 | 1): Verdict {
  return Object.freeze({
    status: finding.status,
    stage: finding.stage,
    reward: finding.status === "checked_success" ? 1 : 0,
    reason: finding.reason,
    duration_ms: Math.round((performance.now() - subject.startedAt) * 1000) / 1000,
    backend: subject.backend,
    scope: subject.scope,
    specification_digest: subject.specificationDigest,
    submission_digest: subject.submissionDigest,
    diagnostics: Object.freeze(finding.diagnostics),
    checker_invocations: invocations,
  });
}

/** Whether a verdict is evidence about the model, and not about the task or the checker. */
export function judgesModel({ status }: Pick<Verdict, "status">): boolean {
  return status !== "unsupported_task" && status !== "operational_error";
}
