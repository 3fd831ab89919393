import {
  type Environment,
  MathCheckError,
  type Task,
  type Verdict,
  writeJson,
} from "@mathcheck/rl-core";
import type { Attempt, ChatResult, Failure, Message, Reply } from "@mathcheck/sampling";
import { JUDGED, type Outcome, RECORD_VERSION, type RolloutRecord } from "../records/record.ts";
import type { History } from "./ledger.ts";

export interface Job {
  readonly id: string;
  readonly task: Task;
  readonly rollout: number;
}

/** A task that is listed twice gets twice the rollouts. */
export function* planJobs(tasks: readonly Task[], rollouts: number): Generator<Job> {
  const planned = new Map<string, number>();
  for (const task of tasks) {
    const first = planned.get(task.task_id) ?? 0;
    planned.set(task.task_id, first + rollouts);
    for (let rollout = first; rollout < first + rollouts; rollout++) {
      yield { id: `${task.task_id}#${rollout}`, task, rollout };
    }
  }
}

export function messagesFor({ prompt }: Task, system: string | null | undefined): Message[] {
  const question: Message = { role: "user", content: prompt };
  return system ? [{ role: "system", content: system }, question] : [question];
}

const LOST: Failure = {
  ok: false,
  reason: "stopped",
  message: "the process ended during the call",
  retryable: true,
};

/** How a rollout's calls came out, if it gets no more. */
export function resultOf({ calls, last }: History): ChatResult {
  return { ...(last ?? LOST), calls };
}

export async function judgeRollout(
  environment: Environment,
  { id, task, rollout }: Job,
  { calls, ...attempt }: ChatResult,
): Promise<RolloutRecord> {
  const reply = attempt.ok ? attempt : undefined;
  const verdict = reply ? await environment.verify({ ...task, response: reply.text }) : null;
  const { status, reason } = outcomeOf(attempt, verdict);
  return {
    schema_version: RECORD_VERSION,
    id,
    task_id: task.task_id,
    rollout,
    family: task.family,
    level: task.level,
    status,
    reward: JUDGED.includes(status) ? (status === "checked_success" ? 1 : 0) : null,
    reason,
    response: reply?.text ?? null,
    finish_reason: reply?.finish_reason ?? null,
    usage: reply?.usage ?? null,
    calls,
    verdict,
    failure: attempt.ok ? null : attempt,
    prompt: task.prompt,
    format: task.format,
    specification: writeJson(task.specification),
    specification_digest: task.specification_digest,
  };
}

/** Fails before any call is paid for, if Lean cannot start. */
export async function expectChecker(environment: Environment): Promise<void> {
  const { status, stage, diagnostics } = await environment.verify({
    specification: { kind: "evaluate", expression: "1" },
    response: '```json\n{"answer": 1}\n```',
  });
  if (status === "operational_error" && stage !== "timeout") {
    throw new MathCheckError(
      "checker_failed",
      `the checker is not working: ${diagnostics.join("; ")}`,
    );
  }
}

function outcomeOf(attempt: Attempt, verdict: Verdict | null): { status: Outcome; reason: string } {
  if (!verdict) {
    const { reason, http_status } = attempt as Failure;
    return { status: "provider_error", reason: http_status ? `http_${http_status}` : reason };
  }
  const isCut = (attempt as Reply).finish_reason === "length";
  return isCut && verdict.status !== "unsupported_task"
    ? { status: "truncated", reason: "token_limit" }
    : verdict;
}
