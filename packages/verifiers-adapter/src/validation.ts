import {
  type Environment,
  judgesModel,
  MathCheckError,
  type RolloutRow,
  type Verdict,
} from "@mathcheck/rl-core";
import { describeFailure, scoreRow } from "./scoring.ts";

export interface Validation {
  /** Why the task is not known to be winnable, or null if it is. */
  readonly problem: string | null;
  /** The last verdict that was sought. */
  readonly verdict: Verdict;
}

/** With no key to try, a task is valid if Lean accepts what the reference solver finds. */
export async function validateTask(environment: Environment, row: RolloutRow): Promise<Validation> {
  // Any response shows up a malformed task, on which the solver would throw.
  const form = await scoreRow(environment, row, "the task");
  if (!row.rollout || !judgesModel(form)) return { problem: describeFailure(form), verdict: form };
  let response: string | undefined;
  try {
    ({ response } = environment.reference(row.rollout.specification));
  } catch (error) {
    // The solver gave up, which says something of this task, not of the request.
    if (!(error instanceof MathCheckError)) throw error;
    return { problem: error.message, verdict: form };
  }
  if (response === undefined) {
    return { problem: "the reference solver finds no admissible answer", verdict: form };
  }
  const rollout = { ...row.rollout, response };
  const verdict = await scoreRow(environment, { labels: row.labels, rollout }, "the task");
  const problem = `the reference solver's answer gets ${describeFailure(verdict)}`;
  return { problem: verdict.reward === 1 ? null : problem, verdict };
}
