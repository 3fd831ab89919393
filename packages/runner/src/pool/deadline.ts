import { isSuspect } from "./blame.ts";
import { expectedSteps, type Job } from "./job.ts";

const GRACE_MS = 10_000;
/** About ten times what a step takes, for slow and busy machines. */
const MS_PER_STEP = 100e-6;

/**
 * Few candidates come near their budget, and a hang should be noticed soon. A job that needs more
 * than this allows is split, and each part then has a deadline to itself.
 */
const COSTLY_CANDIDATES = 2;

/** How long one pass over a job may take. */
export function defaultDeadlineMs(job: Job): number {
  const { budget } = job.obligation;
  const answerSteps = budget.answerSteps * Math.min(job.items.length, COSTLY_CANDIDATES);
  // A forecast can miss a search. On a retrial Lean's own budget decides, not the clock.
  const unforeseen = isSuspect(job) ? budget.taskSteps : 0;
  return GRACE_MS + MS_PER_STEP * (expectedSteps(job) + unforeseen + answerSteps);
}
