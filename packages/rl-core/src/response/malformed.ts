import type { ProgramRefusal } from "@mathcheck/engine";

/** Every reason for which a JSON response is `invalid_input` before Lean is involved. */
export const MALFORMED_REASONS = [
  "response_too_large",
  "empty_response",
  "unclosed_think",
  "missing_fence",
  "bare_object",
  "malformed_fence",
  "unclosed_fence",
  "multiple_fences",
  "text_before_fence",
  "text_after_fence",
  "invalid_json",
  "duplicate_key",
  "not_an_object",
  "missing_key",
  "unexpected_key",
  "boolean_value",
  "null_value",
  "string_value",
  "decimal_number",
  "exponent_notation",
  "negative_natural",
  "number_too_large",
  "malformed_rational",
  "wrong_shape",
  "too_many_items",
  "unsorted_items",
  "repeated_items",
] as const;

export type MalformedReason = (typeof MALFORMED_REASONS)[number] | ProgramRefusal["reason"];

/** Returned, not thrown: early in training most responses are malformed, and stacks are slow. */
export class Malformed {
  constructor(
    readonly reason: MalformedReason,
    readonly detail: string,
    readonly path = "",
  ) {}

  /** The same fault, seen from the key or position that holds it. */
  inside(place: string): Malformed {
    return new Malformed(this.reason, this.detail, place + this.path);
  }

  get message(): string {
    return this.path ? `${this.path}: ${this.detail}` : this.detail;
  }
}
