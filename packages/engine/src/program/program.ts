/** Submitted Lean definitions, and what may be spent on finding `f 0`, `f 1` and so on. */
export interface Program {
  /** As `admitProgram` gave it. */
  readonly source: string;
  /** How many values of `f` are wanted. */
  readonly count: number;
  /** The most bits in one of them. */
  readonly bits: number;
  /** Whole seconds of CPU time, for compiling, running and proving together. */
  readonly seconds: number;
}

/** The ways in which a program itself can fail in Lean. */
export const PROGRAM_FAILURES = [
  "uncompilable",
  "mistyped",
  "forbidden",
  "panicked",
  "exhausted",
] as const;

export interface ProgramFailure {
  readonly kind: (typeof PROGRAM_FAILURES)[number];
  readonly detail: string;
}

/** The values that Lean proved `f` to have, or why the program has none. */
export type ProgramResult =
  { readonly kind: "values"; readonly values: readonly bigint[] } | ProgramFailure;
