/** The bounds on what the engine compiles, and on what Lean may spend on it. */
export interface EngineLimits {
  /** Characters in one of a specification's expressions. */
  readonly expressionLength: number;
  /** Points in a task's domain, and elements in a list that an expression builds. */
  readonly domainPoints: number;
  /** Bits in any intermediate integer, numerator or denominator. */
  readonly bits: number;
  /** Steps for a task's own work. A step is about one operator on small numbers. */
  readonly taskSteps: number;
  /** Steps that an answer's values may cause, beyond those foreseen from the task. */
  readonly answerSteps: number;
}

export const DEFAULT_ENGINE_LIMITS: EngineLimits = Object.freeze({
  expressionLength: 10_000,
  domainPoints: 10_000_000,
  bits: 65_536,
  taskSteps: 2_000_000_000,
  answerSteps: 100_000_000,
});

// These two are fixed, because they keep recursion within the stacks of Node and Lean.
export const MAX_NESTING = 100;
export const MAX_FORMULA_DEPTH = 1000;
