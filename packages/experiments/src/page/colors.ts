import type { Outcome } from "../records/record.ts";

/** Warm for the model's failures, and cold or grey for what is left out. */
export const STATUS_COLORS: Record<Outcome, string> = {
  checked_success: "#16876a",
  mathematical_rejection: "#cf4a3c",
  invalid_input: "#e8a13a",
  truncated: "#a2672b",
  unsupported_task: "#aab2bd",
  operational_error: "#5b6472",
  provider_error: "#8d7cc9",
};

export const RUN_COLORS = [
  "#2f5fd0",
  "#d9631e",
  "#16876a",
  "#a8429b",
  "#5b6472",
  "#0e8fae",
  "#8a7a12",
  "#c0324f",
];
