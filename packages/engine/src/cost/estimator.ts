import type { Formula, Origin } from "../core/formula.ts";
import { errorAt, MathCheckError } from "../error.ts";
import { type EngineLimits, MAX_FORMULA_DEPTH } from "../limits.ts";
import { extraSteps, sampleBinary, sampleUnary } from "./operators.ts";
import { eitherSample, listSample, type Sample, sampleOf, UNFORESEEN } from "./sample.ts";

// Neither central nor round: such points are special, and pass tests like `x % 1000 == 0`.
const TYPICAL_POINT = 0.6180339887;
/** The part of the work that counts toward a refusal, where an early exit or a test may skip it. */
const SKIPPABLE_SHARE = 1 / 32;

/**
 * Refuses runaway work before Lean sees it. It walks each loop once, at a typical point, and
 * counts that round for all. It is a forecast: what it misses, Lean's own budget stops.
 */
export class Estimator {
  /** The steps foreseen so far, if nothing is skipped. */
  steps = 0;
  /** The same with skippable work discounted. A refusal rests on these. */
  private likelySteps = 0;
  private share = 1;
  private readonly variables: Sample[] = [];
  private depth = 0;
  /** In a branch that the typical point does not take, its variables say nothing. */
  private isOffPath = false;

  constructor(private readonly limits: EngineLimits) {}

  /** Binds the next level. */
  define(sample: Sample): void {
    this.variables.push(sample);
  }

  /** Counts the work of evaluating `formula` so many `times`. */
  visit(formula: Formula, times = 1): Sample {
    if (++this.depth > MAX_FORMULA_DEPTH) {
      const problem = `an expression chains more than ${MAX_FORMULA_DEPTH} dependent operations`;
      throw new MathCheckError("limit_exceeded", problem);
    }
    this.spend(times);
    const sample = this.sample(formula, times);
    this.depth--;
    return sample;
  }

  private sample(formula: Formula, times: number): Sample {
    switch (formula.kind) {
      case "constant":
        return sampleOf(formula.value);
      case "variable":
        return (this.isOffPath ? undefined : this.variables[formula.level]) ?? UNFORESEEN;
      case "unary": {
        const operand = this.visit(formula.operand, times);
        const result = sampleUnary(formula.operator, operand);
        this.spend(times * (extraSteps(formula.operator, operand, operand, result) || 0));
        return this.checked(result, formula.origin);
      }
      case "binary": {
        const left = this.visit(formula.left, times);
        const right = this.visit(formula.right, times);
        const result = sampleBinary(formula.operator, left, right);
        this.spend(times * (extraSteps(formula.operator, left, right, result) || 0));
        return this.checked(result, formula.origin);
      }
      case "powerModulo": {
        this.visit(formula.base, times);
        const squarings = this.visit(formula.exponent, times).bits || 0;
        const words = 1 + (this.visit(formula.modulus, times).bits || 0) / 64;
        this.spend(times * squarings * words);
        return UNFORESEEN;
      }
      case "if": {
        const { value } = this.visit(formula.condition, times);
        const { share } = this;
        if (Number.isNaN(value)) this.share = SKIPPABLE_SHARE;
        const whenTrue = this.branch(formula.whenTrue, value !== 0, times);
        const whenFalse = this.branch(formula.whenFalse, value !== 1, times);
        this.share = share;
        const taken = value === 1 ? whenTrue : value === 0 ? whenFalse : UNFORESEEN;
        // A filter's result at one point says nothing of how long the filtered list is.
        return Number.isNaN(taken.value) ? eitherSample(whenTrue, whenFalse) : taken;
      }
      case "let":
        return this.under([this.visit(formula.value, times)], formula.body, times);
      case "loop":
      case "fold":
        return this.loop(formula, times);
    }
  }

  private loop(formula: Formula & { kind: "loop" | "fold" }, times: number): Sample {
    const start = this.visit(formula.start, times).value;
    const count = Math.max(this.visit(formula.stop, times).value - start, 0);
    const rounds = Number.isNaN(count) ? 1 : count;
    const counter = count > 0 ? sampleOf(start + Math.floor(count * TYPICAL_POINT)) : UNFORESEEN;
    const { share } = this;
    if (formula.kind === "loop" && (formula.reducer === "all" || formula.reducer === "any")) {
      this.share = SKIPPABLE_SHARE;
    }
    this.spend(rounds && times * rounds);
    this.checked(UNFORESEEN, formula.origin);
    if (formula.kind === "fold") this.visit(formula.initial, times);
    const bound = formula.kind === "fold" ? [UNFORESEEN, counter] : [counter];
    const term = this.under(bound, formula.body, times * rounds);
    this.share = share;
    const isList = formula.kind === "loop" && formula.reducer === "concat";
    const result = isList
      ? listSample(count * term.length, undefined, rounds * term.rounds)
      : UNFORESEEN;
    return this.checked(result, formula.origin);
  }

  private branch(formula: Formula, mayBeTaken: boolean, times: number): Sample {
    if (mayBeTaken) return this.visit(formula, times);
    const wasOffPath = this.isOffPath;
    this.isOffPath = true;
    const sample = this.visit(formula, Math.min(times, 1));
    this.isOffPath = wasOffPath;
    return sample;
  }

  private under(bound: readonly Sample[], body: Formula, times: number): Sample {
    this.variables.push(...bound);
    const sample = this.visit(body, times);
    this.variables.length -= bound.length;
    return sample;
  }

  private spend(steps: number): void {
    this.steps += steps;
    this.likelySteps += steps * this.share;
  }

  private checked(sample: Sample, origin: Origin | undefined): Sample {
    const problem = origin && this.problemWith(sample);
    if (origin && problem) throw errorAt("limit_exceeded", origin, problem);
    return sample;
  }

  private problemWith({ bits, rounds }: Sample): string | undefined {
    const { limits, steps } = this;
    if (bits > limits.bits + 1) {
      return `a value of ${roughly(bits)} bits is past the limit of ${limits.bits} (bits)`;
    }
    if (this.likelySteps > limits.taskSteps) {
      return `work of ${roughly(steps)} steps is past the limit of ${limits.taskSteps} (taskSteps)`;
    }
    if (rounds > limits.domainPoints) {
      const limit = `${limits.domainPoints} (domainPoints)`;
      return `a list of up to ${roughly(rounds)} elements is past the limit of ${limit}`;
    }
    return undefined;
  }
}

function roughly(amount: number): string {
  return Number.isFinite(amount) ? `about ${Number(amount.toPrecision(2))}` : "over 1e+308";
}
