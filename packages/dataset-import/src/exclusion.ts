/** Why a formaliser gives no specification. */
export const DECLINES = ["ambiguous", "missing_information", "not_expressible"] as const;

/** Faults for which a model's reply is not stored, because it could hold an answer. */
export const REFUSALS = [
  "unreadable_reply",
  "solution_field",
  "invalid_specification",
  "bare_constant",
  "unstated_number",
] as const;

export type ExclusionReason =
  | (typeof DECLINES)[number]
  | (typeof REFUSALS)[number]
  | "duplicate"
  | "unfaithful"
  | "unconfirmed"
  | "no_admissible_answer"
  | "idle_quantity"
  | "unreviewed_rounding"
  | "control_failed"
  | "disagreement";

/** Why a question is not admitted. The detail points at columns, and never quotes a value. */
export class Exclusion {
  constructor(
    readonly reason: ExclusionReason,
    readonly detail: string,
  ) {}
}
