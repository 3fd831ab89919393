import { type Format, type Status, type Verdict } from "@mathcheck/rl-core";
import type { Failure, Usage } from "@mathcheck/sampling";

export const RECORD_VERSION = 1;

/** The files of a run's folder. */
export const RUN_FILES = {
  manifest: "manifest.json",
  records: "records.jsonl",
  calls: "calls.jsonl",
  summary: "summary.json",
} as const;

/** A verdict's statuses, and two more for what can go wrong before there is a whole reply. */
export type Outcome = Status | "truncated" | "provider_error";

/** The outcomes that are evidence about the model. A pass rate is over these. */
export const JUDGED: readonly Outcome[] = [
  "checked_success",
  "mathematical_rejection",
  "invalid_input",
  "truncated",
];

export const UNJUDGED: readonly Outcome[] = [
  "provider_error",
  "operational_error",
  "unsupported_task",
];
export const INVALID: readonly Outcome[] = ["invalid_input", "truncated"];
export const OUTCOMES = [...JUDGED, ...UNJUDGED];

/** A line of `records.jsonl`. */
export interface RolloutRecord {
  readonly schema_version: typeof RECORD_VERSION;
  readonly id: string;
  readonly task_id: string;
  /** Counted from 0 within its task. */
  readonly rollout: number;
  readonly family: string;
  readonly level: number | null;
  readonly status: Outcome;
  /** Null unless the outcome is evidence about the model. */
  readonly reward: 0 | 1 | null;
  readonly reason: string;
  readonly response: string | null;
  readonly finish_reason: string | null;
  readonly usage: Usage | null;
  readonly calls: number;
  readonly verdict: Verdict | null;
  readonly failure: Failure | null;
  /** The earlier, failed record of this rollout, which no longer counts. */
  readonly replaces?: { readonly status: Outcome; readonly reason: string };
  readonly prompt: string;
  readonly format: Format;
  /** As JSON text, which keeps every digit. */
  readonly specification: string;
  readonly specification_digest: string;
}
