import type { Origin } from "./core/formula.ts";

/** Every error code, with the party at fault. */
export const ERROR_CODES = {
  syntax_error: "task",
  type_error: "task",
  limit_exceeded: "task",
  invalid_specification: "task",
  invalid_row: "task",
  invalid_argument: "caller",
  not_enough_tasks: "caller",
  not_set_up: "checker",
  setup_failed: "checker",
  wrong_lean_version: "checker",
  sandbox_unavailable: "checker",
  checker_timeout: "checker",
  checker_out_of_memory: "checker",
  checker_failed: "checker",
  checker_closed: "checker",
} as const;

export type ErrorCode = keyof typeof ERROR_CODES;

/**
 * The one error that MathCheck's packages throw. Its message names the cause and, where there is
 * one, the fix.
 *
 * @example
 * if (error instanceof MathCheckError && error.code === "not_set_up") await setUp();
 */
export class MathCheckError extends Error {
  override readonly name = "MathCheckError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** An error that points at a column, counted from 1, of a named expression. */
export function errorAt(code: ErrorCode, origin: Origin, problem: string): MathCheckError {
  return new MathCheckError(code, `${origin.source}, column ${origin.column}: ${problem}`);
}
