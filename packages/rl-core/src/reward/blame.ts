import {
  ERROR_CODES,
  MathCheckError,
  type Obligation,
  type Outcome,
  type ProgramFailure,
} from "@mathcheck/engine";
import type { Malformed } from "../response/malformed.ts";
import type { Finding, Stage, Status } from "./verdict.ts";

const SUCCESS: Finding = {
  status: "checked_success",
  stage: "verified",
  reason: "obligation_holds",
  diagnostics: [],
};

const UNDEFINED =
  "a value is undefined (a division by zero, an index out of range, " +
  "or an argument outside a function's domain)";

/** What Lean's outcome says, and of whom. */
export function blameOutcome(outcome: Outcome, obligation: Obligation): Finding {
  if (outcome.kind === "accepted") return SUCCESS;
  const step = obligation[outcome.part][outcome.step];
  if (!step) return finding("operational_error", "internal", "checker_failed", "no such step");
  const { bits, taskSteps, answerSteps } = obligation.budget;
  if (outcome.part === "task") {
    const [reason, detail] = {
      false: ["no_admissible_answer", step.label] as const,
      undefined: ["undefined_value", UNDEFINED] as const,
      exhausted: [
        "limit_exceeded",
        `the task needs more than ${taskSteps} steps (taskSteps) or ${bits} bits (bits)`,
      ] as const,
    }[outcome.cause];
    return finding("unsupported_task", "specification", reason, detail);
  }
  if (outcome.cause === "exhausted") {
    const detail = `checking this answer needs more than ${answerSteps} steps or ${bits} bits`;
    return finding("invalid_input", "timeout", "budget_exhausted", detail);
  }
  const details = step.kind === "require" ? [step.label] : [];
  if (outcome.cause === "undefined") details.push(`for this answer, ${UNDEFINED}`);
  return finding("mathematical_rejection", "specification_check", "obligation_fails", ...details);
}

/** For a check that Lean did not finish. Where a task does no work, only its answer fills memory. */
export function blameUnfinished(error: unknown, { task }: Obligation): Finding {
  const isOutOfMemory = error instanceof MathCheckError && error.code === "checker_out_of_memory";
  if (!isOutOfMemory || task.some(({ formula }) => formula.kind !== "constant")) {
    return blameChecker(error);
  }
  const detail = "checking this answer needs more memory than a worker has";
  return finding("invalid_input", "timeout", "budget_exhausted", detail);
}

export function blameResponse({ reason, message }: Malformed): Finding {
  return finding("invalid_input", "parse", reason, message);
}

export function blameProgram({ kind, detail }: ProgramFailure): Finding {
  return kind === "exhausted"
    ? finding("invalid_input", "timeout", "budget_exhausted", detail)
    : finding("invalid_input", "parse", `program_${kind}`, detail);
}

/** For an error met while reading a task. Only a known fault of the task is blamed on it. */
export function blameTask(error: unknown): Finding {
  if (!(error instanceof MathCheckError) || ERROR_CODES[error.code] !== "task") {
    return blameChecker(error);
  }
  return finding("unsupported_task", "specification", error.code, error.message);
}

export function blameChecker(error: unknown): Finding {
  const code = error instanceof MathCheckError ? error.code : "internal_error";
  const stage = code === "checker_timeout" ? "timeout" : "internal";
  const detail = error instanceof Error ? error.message : String(error);
  return finding("operational_error", stage, code, detail);
}

function finding(status: Status, stage: Stage, reason: string, ...diagnostics: string[]): Finding {
  return { status, stage, reason, diagnostics };
}
