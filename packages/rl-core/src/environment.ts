import { type Checker, MathCheckError } from "@mathcheck/engine";
import { expectCount, expectOneOf } from "./arguments.ts";
import { assembleCatalogue } from "./catalogue.ts";
import {
  createCurriculum,
  type Curriculum,
  type CurriculumOptions,
} from "./generation/curriculum.ts";
import type { Family } from "./generation/family.ts";
import { type GenerateOptions, type StreamOptions, TaskGenerator } from "./generation/generator.ts";
import { type Split, splitOfText } from "./generation/split.ts";
import { makeTask, type Task } from "./generation/task.ts";
import { type Limits, resolveLimits } from "./limits.ts";
import { type Extension, type Plugin, runPlugin } from "./plugin.ts";
import { type Reference, referenceFor } from "./reference/controls.ts";
import { type Format, FORMATS } from "./response/fence.ts";
import type { Verdict } from "./reward/verdict.ts";
import { type Explanation, type Rollout, Verifier, type VerifyOptions } from "./reward/verifier.ts";
import type { Contract } from "./specification/contract.ts";
import { type ParsedSpecification, SpecificationParser, textOf } from "./specification/parse.ts";
import { createPreparer, type Prepared, preparedOrThrow } from "./specification/prepare.ts";

export interface EnvironmentOptions extends Extension {
  /** From `createChecker` in `@mathcheck/runner`. Only verdicts need one. */
  readonly checker?: Checker;
  readonly plugins?: readonly Plugin[];
  readonly limits?: Partial<Limits>;
  /** How many finished verdicts are kept; 0 keeps none. By default, 10,000. */
  readonly cacheSize?: number;
}

export interface TaskOptions {
  /** By default, the specification's kind. */
  readonly family?: string;
  /** By default, `strict`. */
  readonly format?: Format;
  /** Shown in place of the specification, before the usual instructions for the response. */
  readonly question?: string;
  /** With `false`, a mistake in an expression is left for the task's verdicts to report. */
  readonly compile?: boolean;
}

/** Tasks and their rewards. Wherever it takes a specification, JSON text will do for the object. */
export interface Environment {
  readonly contracts: readonly Contract[];
  readonly families: readonly Family[];
  /** Those that `generate` and `stream` draw from when none is named. */
  readonly defaultFamilies: readonly Family[];
  readonly limits: Limits;
  /** Makes a task of your own specification. Throws if it is malformed or past a limit. */
  task(specification: object | string, options?: TaskOptions): Task;
  /** Distinct tasks, family by family. The same options give the same tasks on any machine. */
  generate(options: GenerateOptions): Generator<Task>;
  /** Endless tasks, with the families mixed by weight. */
  stream(options?: StreamOptions): Generator<Task, never>;
  curriculum(options?: CurriculumOptions): Curriculum;
  splitOf(specification: object | string): Split;
  /** Judges a rollout. Every fault of the task, response or checker is a verdict, not an error. */
  verify(rollout: Rollout, options?: VerifyOptions): Promise<Verdict>;
  /** The `unsupported_task` verdict for an input row that holds no rollout. */
  refuse(problem: string): Verdict;
  explain(rollout: Rollout): Promise<Explanation>;
  /** Solves a task without Lean, for controls. */
  reference(specification: object | string): Reference;
}

/**
 * Puts the built-in contracts and families, and any of your own, behind one object.
 *
 * @example
 * const environment = createEnvironment({ checker: createChecker() });
 * const [task] = environment.generate({ families: ["bounded_count"], perFamily: 1 });
 * const { reward, status } = await environment.verify({ ...task, response });
 */
export function createEnvironment(options: EnvironmentOptions = {}): Environment {
  const { checker, plugins = [], cacheSize = 10_000 } = options;
  expectCount("cacheSize", cacheSize, 0);
  const limits = resolveLimits(options.limits);
  const { contracts, families } = assembleCatalogue([options, ...plugins.map(runPlugin)]);
  const parser = new SpecificationParser(contracts, limits);
  const prepare = createPreparer(parser, limits);
  const prepared = (specification: unknown): Prepared => preparedOrThrow(prepare(specification));
  const parsed = (specification: unknown): ParsedSpecification =>
    parser.parseText(textOf(specification));
  const generator = new TaskGenerator(families, parser);
  const verifier = new Verifier(checker ?? NO_CHECKER, prepare, limits, cacheSize);
  return {
    contracts,
    families,
    defaultFamilies: generator.defaultFamilies,
    limits,
    task(specification, { family, format = "strict", question, compile = true } = {}) {
      expectOneOf("format", format, FORMATS);
      const task = compile ? prepared(specification) : parsed(specification);
      return makeTask(
        task,
        { family: family ?? task.contract.kind, level: null, format },
        question,
      );
    },
    generate: (settings) => generator.generate(settings),
    stream: (settings) => generator.stream(settings),
    curriculum: (settings) => createCurriculum(families, settings),
    splitOf: (specification) => splitOfText(parsed(specification).text),
    verify: (rollout, settings) => verifier.verify(rollout, settings),
    refuse: (problem) => verifier.refuse(problem),
    explain: (rollout) => verifier.explain(rollout),
    reference: (specification) => referenceFor(prepared(specification), limits),
  };
}

const NO_CHECKER: Checker = {
  backend: "none",
  fingerprint: "",
  check: refuseToCheck,
  run: refuseToCheck,
  close: () => Promise.resolve(),
};

function refuseToCheck(): Promise<never> {
  const fix = "pass createChecker() from @mathcheck/runner to createEnvironment";
  return Promise.reject(new MathCheckError("not_set_up", `there is no checker: ${fix}`));
}
