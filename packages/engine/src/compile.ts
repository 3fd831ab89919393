import type { Obligation, Step } from "./core/obligation.ts";
import { isList, type Value } from "./core/value.ts";
import { Estimator } from "./cost/estimator.ts";
import { type Sample, sampleOfShape } from "./cost/sample.ts";
import { MathCheckError } from "./error.ts";
import { DEFAULT_ENGINE_LIMITS, type EngineLimits } from "./limits.ts";
import { constant } from "./lowering/build.ts";
import { BUILTINS, CONTRACT_BUILTINS } from "./lowering/builtins.ts";
import {
  helperFunction,
  nameTemplate,
  parseTemplate,
  specifiedFunction,
} from "./lowering/functions.ts";
import { lower, lowerCondition } from "./lowering/lower.ts";
import { Scope, type Typed } from "./lowering/scope.ts";
import { type Type, typeOfValue } from "./lowering/type.ts";
import type { AnswerVariable, ObligationSource, StepSource } from "./source.ts";

// Foreseen work is never an answer's fault, even where the forecast runs low.
const FORECAST_MARGIN = 4;

/**
 * Parses, type-checks and lowers an obligation, and refuses work past the limits.
 *
 * @example
 * compileObligation(
 *   {
 *     expressions: { term: { text: "x*x", variables: ["x"], type: "number" } },
 *     task: [{ let: "total", be: "sum(term(x) for x in range(10))" }],
 *     answer: [{ require: "answer == total", otherwise: "that is not the sum" }],
 *   },
 *   [{ name: "answer", lengths: [] }],
 * );
 */
export function compileObligation(
  source: ObligationSource,
  answerVariables: readonly AnswerVariable[],
  limits: EngineLimits = DEFAULT_ENGINE_LIMITS,
): Obligation {
  const compiler = new Compiler(source, limits);
  const task = [
    ...Object.entries(source.data ?? {}).flatMap(([name, value]) => compiler.datum(name, value)),
    ...(source.task ?? []).map((step) => compiler.step(step)),
  ];
  const estimatedSteps = Math.ceil(compiler.estimator.steps);
  for (const { name, lengths } of answerVariables) {
    compiler.declare(name, { base: "number", depth: lengths.length }, sampleOfShape(lengths));
  }
  const answer = source.answer.map((step) => compiler.step(step));
  // Work that may be skipped is admitted past the limit, but must not raise the budget with it.
  const foreseen = Math.min(Math.ceil(compiler.estimator.steps) - estimatedSteps, limits.taskSteps);
  const budget = {
    bits: limits.bits,
    taskSteps: limits.taskSteps,
    answerSteps: limits.answerSteps + FORECAST_MARGIN * foreseen,
  };
  const answerNames = answerVariables.map(({ name }) => name);
  return { task, answerNames, answer, budget, estimatedSteps, estimatedAnswerSteps: foreseen };
}

/** Takes steps in order, keeping the names in sight and the forecast of work side by side. */
class Compiler {
  readonly estimator: Estimator;
  private scope: Scope;

  constructor({ expressions = {}, functions = {} }: ObligationSource, limits: EngineLimits) {
    const own = new Map(CONTRACT_BUILTINS);
    for (const [name, expression] of Object.entries(expressions)) {
      const { length } = expression.text;
      if (length > limits.expressionLength) {
        const limit = `the limit of ${limits.expressionLength} (expressionLength)`;
        throw new MathCheckError(
          "limit_exceeded",
          `${name}: ${length} characters are past ${limit}`,
        );
      }
      own.set(name, specifiedFunction(name, expression));
    }
    for (const [signature, text] of Object.entries(functions)) {
      own.set(...helperFunction(signature, text, () => this.scope));
    }
    this.scope = new Scope("", {
      get: (name) => own.get(name) ?? BUILTINS.get(name),
      keys: () => [...own.keys(), ...BUILTINS.keys()],
    });
    this.estimator = new Estimator(limits);
  }

  /** A list is defined once; a number is written where it is used. */
  datum(name: string, value: Value): Step[] {
    const type = typeOfValue(value);
    if (!type) {
      const problem = `${name}: expected exact numbers, in lists that are nested equally deep`;
      throw new MathCheckError("type_error", problem);
    }
    const typed = { formula: constant(value), type };
    if (isList(value)) return [this.define(name, typed)];
    this.scope = this.scope.with(name, typed);
    return [];
  }

  step(source: StepSource): Step {
    const text = "let" in source ? source.be : source.require;
    const expression = parseTemplate(text);
    const scope = this.scope.within(nameTemplate(text));
    if ("let" in source) return this.define(source.let, lower(expression, scope));
    const formula = lowerCondition(expression, scope);
    this.estimator.visit(formula);
    return { kind: "require", label: source.otherwise, formula };
  }

  declare(name: string, type: Type, sample: Sample): void {
    const [variable, inner] = this.scope.bind(type);
    this.scope = inner.with(name, variable);
    this.estimator.define(sample);
  }

  private define(name: string, { formula, type }: Typed): Step {
    this.declare(name, type, this.estimator.visit(formula));
    return { kind: "define", label: name, formula };
  }
}
