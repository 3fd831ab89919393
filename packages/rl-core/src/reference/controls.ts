import { MathCheckError } from "@mathcheck/engine";
import type { Limits } from "../limits.ts";
import { Malformed } from "../response/malformed.ts";
import { isProgramOutput, readTable } from "../response/program.ts";
import { type Answer, readAnswer, writeAnswer } from "../response/submission.ts";
import { judgesModel, type Verdict } from "../reward/verdict.ts";
import type { Prepared } from "../specification/prepare.ts";
import { withinEffort } from "./effort.ts";
import { unlessUndefined } from "./numbers.ts";
import { equalValues } from "./order.ts";

/** A response whose verdict the reference solver predicts. */
export interface Control {
  /** `correct`, or the name of a near miss. */
  readonly control: string;
  readonly response: string;
  readonly reference_accepted: boolean;
}

/** A task as the reference solver sees it. It gives no rewards. */
export interface Reference {
  /** A right response, or undefined if the task has no admissible answer. */
  readonly response: string | undefined;
  /** It cannot run Lean, so of all programs it accepts only a table such as `response` is. */
  accepts(response: string): boolean;
  /** The right response first, then near misses. Empty if there is no admissible answer. */
  controls(): Control[];
}

export function referenceFor({ contract, spec, submission }: Prepared, limits: Limits): Reference {
  const read = (response: string): Answer | undefined => {
    if (isProgramOutput(submission)) return readTable(response, submission, limits);
    const answer = readAnswer(response, "strict", submission, limits);
    return answer instanceof Malformed ? undefined : answer;
  };
  // The estimate can miss runaway work, and here no Lean budget would stop it.
  const solved = withinEffort(limits.taskSteps, () => [
    unlessUndefined(() => contract.solve(spec)),
  ]);
  if (!solved) {
    const problem = `the reference solver needs more than ${limits.taskSteps} steps (taskSteps)`;
    throw new MathCheckError("limit_exceeded", problem);
  }
  const [solution] = solved;
  const written = solution && writeAnswer(solution, submission);
  // An answer that cannot be submitted is not admissible.
  const correct = written === undefined ? undefined : read(written);

  function accepts(response: string): boolean {
    const answer = read(response);
    if (!answer) return false;
    if (contract.accepts) return unlessUndefined(() => contract.accepts?.(spec, answer)) ?? false;
    return correct !== undefined && equalValues(Object.values(answer), Object.values(correct));
  }

  function controls(): Control[] {
    if (!correct || !written) return [];
    const responses = new Map([[written, "correct"]]);
    for (const [name, answer] of Object.entries(contract.controls?.(spec, correct) ?? {})) {
      const response = answer && writeAnswer(answer, submission);
      if (response && !responses.has(response)) responses.set(response, name);
    }
    responses.set(`${written}\nThat is my answer.`, "malformed");
    return [...responses].map(([response, control]) => ({
      control,
      response,
      reference_accepted: accepts(response),
    }));
  }

  return { response: correct && written, accepts, controls };
}

/** Whether Lean's verdict on a control is the one that the reference solver predicts. */
export function agrees({ control, reference_accepted }: Control, verdict: Verdict): boolean {
  if (!judgesModel(verdict) || (control === "correct" && !reference_accepted)) return false;
  return reference_accepted === (verdict.reward === 1);
}
