import { isList, type Obligation, type Outcome, type Value } from "@mathcheck/engine";

/** One call of `check`. */
export interface Item {
  readonly answer: readonly Value[];
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: Error) => void;
}

/** Candidates for one obligation, which share its task steps. */
export interface Job {
  readonly obligation: Obligation;
  readonly items: Item[];
  /** A measure of how much data the candidates hold. */
  size: number;
  /** Grows with each fault that the job may have caused. */
  blame: number;
  /** What is sent to a worker, once that has been needed. */
  text: string | undefined;
}

/** What reading, judging and proving cost beyond the task's own steps, in steps. */
const STEPS_PER_JOB = 1000;
const STEPS_PER_VALUE = 50;
/** Each part of a split job repeats the task steps, so a costly job is split in stages. */
const SPLITTING_STEPS = 1e9;
const FEWEST_PARTS = 16;

export function createJob(obligation: Obligation, items: Item[], size: number, blame = 0): Job {
  return { obligation, items, size, blame, text: undefined };
}

/** Smaller jobs with the same candidates: as a rule, one for each. */
export function splitJob(job: Job): Job[] {
  const { obligation, items, blame } = job;
  const parts = Math.max(FEWEST_PARTS, SPLITTING_STEPS / expectedSteps(job));
  const length = Math.ceil(items.length / parts);
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) => {
    const part = items.slice(index * length, (index + 1) * length);
    const size = part.reduce((sum, item) => sum + sizeOf(item.answer), 0);
    return createJob(obligation, part, size, blame);
  });
}

export function expectedSteps({ obligation, items, size }: Job): number {
  const taskSteps = Math.min(obligation.estimatedSteps || 0, obligation.budget.taskSteps);
  return STEPS_PER_JOB + taskSteps + answerSteps(obligation, items.length) + STEPS_PER_VALUE * size;
}

/** What checking so many candidates is expected to take, beyond the task's own steps. */
export function answerSteps(obligation: Obligation, candidates: number): number {
  return (obligation.estimatedAnswerSteps || 0) * candidates;
}

export function sizeOf(value: Value): number {
  if (typeof value === "number") return 1;
  // Counting a bigint's digits would cost as much as encoding it.
  if (!isList(value)) return 8;
  let size = 1;
  for (const element of value) size += sizeOf(element);
  return size;
}
