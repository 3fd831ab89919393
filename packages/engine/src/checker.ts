import type { Obligation, Outcome } from "./core/obligation.ts";
import type { Value } from "./core/value.ts";
import type { Program, ProgramResult } from "./program/program.ts";

/** Decides obligations in Lean. `@mathcheck/runner` makes these. */
export interface Checker {
  /** The name that verdicts carry. */
  readonly backend: string;
  /** Changes with the toolchain, the Lean library and the sandbox's limits. */
  readonly fingerprint: string;
  /**
   * Resolves only with an outcome that Lean has proved, and otherwise rejects with a
   * `MathCheckError`. Waiting calls that pass the same `obligation` object share its task steps.
   */
  check(obligation: Obligation, answer: readonly Value[]): Promise<Outcome>;
  /**
   * Runs a program in a sandboxed process of its own, whatever the backend. Resolves with proved
   * values or with the program's own failure, and rejects only for a fault of the checker.
   */
  run(program: Program): Promise<ProgramResult>;
  /** Lets waiting checks finish, then stops the checker's processes. */
  close(): Promise<void>;
}
