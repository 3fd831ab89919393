import {
  type Checker,
  emitDefinitions,
  emitProgramReplay,
  emitTheorem,
  MathCheckError,
  type Program,
  type Value,
} from "@mathcheck/engine";
import { sha256 } from "../digest.ts";
import { canonicalJson } from "../json/write.ts";
import type { Limits } from "../limits.ts";
import { type Format, FORMATS } from "../response/fence.ts";
import { Malformed } from "../response/malformed.ts";
import { isProgramOutput, readProgram } from "../response/program.ts";
import { readAnswer } from "../response/submission.ts";
import type { ParsedSpecification } from "../specification/parse.ts";
import { isRefusal, type Prepare, type Prepared } from "../specification/prepare.ts";
import {
  blameChecker,
  blameOutcome,
  blameProgram,
  blameResponse,
  blameTask,
  blameUnfinished,
} from "./blame.ts";
import { abortable, SingleFlight } from "./single-flight.ts";
import { makeVerdict, type Subject, type Verdict } from "./verdict.ts";

/** A model's response to a task. A task with a `response` added is one. */
export interface Rollout {
  /** An object, or its JSON text. */
  readonly specification: object | string;
  readonly response: string;
  /** By default, `strict`. */
  readonly format?: Format;
}

export interface VerifyOptions {
  /** Aborting rejects this call alone. Others that wait for the same check still get a verdict. */
  readonly signal?: AbortSignal;
}

export interface Explanation {
  readonly verdict: Verdict;
  /** A Lean file that states and proves the outcome. Undefined if Lean decided nothing. */
  readonly theorem: string | undefined;
}

const DEFAULT_SCOPE = "encoded_specification_only";
/** A program has a process of its own, whichever backend then compares its values. */
const PROGRAM_BACKEND = "oneshot";

/** The one path from a rollout to a verdict. */
export class Verifier {
  private readonly flights: SingleFlight;
  private readonly limitsKey: string;

  constructor(
    private readonly checker: Checker,
    private readonly prepare: Prepare,
    private readonly limits: Limits,
    cacheSize: number,
  ) {
    this.flights = new SingleFlight(cacheSize);
    this.limitsKey = sha256(canonicalJson(limits)).slice(0, 16);
  }

  verify(rollout: Rollout, { signal }: VerifyOptions = {}): Promise<Verdict> {
    if (signal?.aborted) return Promise.reject(signal.reason as Error);
    const verdict = Promise.resolve(this.judge(rollout));
    return signal ? abortable(verdict, signal) : verdict;
  }

  async explain(rollout: Rollout): Promise<Explanation> {
    let theorem: string | undefined;
    let submitted: Program | undefined;
    const recording: Checker = {
      backend: this.checker.backend,
      fingerprint: this.checker.fingerprint,
      close: () => this.checker.close(),
      run: (program) => this.checker.run((submitted = program)),
      check: async (obligation, answer) => {
        const outcome = await this.checker.check(obligation, answer);
        theorem = submitted
          ? emitProgramReplay(obligation, submitted, outcome)
          : emitDefinitions(obligation, answer) + emitTheorem(outcome);
        return outcome;
      },
    };
    const verdict = await new Verifier(recording, this.prepare, this.limits, 0).verify(rollout);
    return { verdict, theorem };
  }

  /** The verdict for a row that holds no rollout. */
  refuse(problem: string): Verdict {
    const finding = blameTask(new MathCheckError("invalid_row", problem));
    return makeVerdict(finding, this.subject(performance.now(), undefined, null), 0);
  }

  private judge(rollout: Rollout): Verdict | Promise<Verdict> {
    const startedAt = performance.now();
    const problem = rolloutProblem(rollout);
    if (problem) return this.refuse(problem);
    const task = this.prepare(rollout.specification);
    const submissionDigest = sha256(rollout.response);
    if (isRefusal(task)) {
      const subject = this.subject(startedAt, task.parsed, submissionDigest);
      return makeVerdict(blameTask(task.error), subject, 0);
    }
    const format = rollout.format ?? "strict";
    const key = submissionDigest + task.digest + format + this.limitsKey + this.checker.fingerprint;
    const known = this.flights.find(key);
    if (known) return known;
    const subject = this.subject(startedAt, task, submissionDigest);
    if (isProgramOutput(task.submission)) {
      const oneShot = { ...subject, backend: PROGRAM_BACKEND };
      const program = readProgram(rollout.response, format, task.submission, this.limits);
      if (program instanceof Malformed) return makeVerdict(blameResponse(program), oneShot, 0);
      return this.flights.track(key, this.runAndCheck(task, program, oneShot));
    }
    const answer = readAnswer(rollout.response, format, task.submission, this.limits);
    if (answer instanceof Malformed) return makeVerdict(blameResponse(answer), subject, 0);
    return this.flights.track(key, this.check(task, Object.values(answer), subject));
  }

  /** The process that reads the program gets nothing of the task but how many values it needs. */
  private async runAndCheck(task: Prepared, program: Program, subject: Subject): Promise<Verdict> {
    try {
      const result = await this.checker.run(program);
      if (result.kind === "values") return await this.check(task, [result.values], subject);
      return makeVerdict(blameProgram(result), subject, 1);
    } catch (error) {
      return makeVerdict(blameChecker(error), subject, 1);
    }
  }

  private async check(
    { obligation }: Prepared,
    answer: Value[],
    subject: Subject,
  ): Promise<Verdict> {
    try {
      const outcome = await this.checker.check(obligation, answer);
      return makeVerdict(blameOutcome(outcome, obligation), subject, 1);
    } catch (error) {
      return makeVerdict(blameUnfinished(error, obligation), subject, 1);
    }
  }

  private subject(
    startedAt: number,
    task: ParsedSpecification | undefined,
    submissionDigest: string | null,
  ): Subject {
    return {
      startedAt,
      backend: this.checker.backend,
      scope: task ? (task.contract.scope ?? DEFAULT_SCOPE) : null,
      specificationDigest: task?.digest ?? null,
      submissionDigest,
    };
  }
}

/** What keeps a value from being a rollout, if anything. A null format counts as none. */
export function rolloutProblem(row: Partial<Record<keyof Rollout, unknown>>): string | undefined {
  if (row.specification === undefined || row.specification === null) {
    return '"specification" is missing';
  }
  if (typeof row.response !== "string") return '"response" must be a string';
  if (!FORMATS.includes((row.format ?? "strict") as Format)) {
    return `"format" must be ${FORMATS.join(" or ")}`;
  }
  return undefined;
}
