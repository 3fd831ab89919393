import { ERROR_CODES, type ErrorCode, MathCheckError } from "@mathcheck/engine";
import type { Environment, Verdict } from "@mathcheck/rl-core";

/** Lean's verdict. A failure of the checker is thrown, so that it never becomes an exclusion. */
export async function decide(
  environment: Environment,
  specification: object,
  response: string,
): Promise<Verdict> {
  const verdict = await environment.verify({ specification, response });
  if (verdict.status !== "operational_error") return verdict;
  const code = verdict.reason in ERROR_CODES ? (verdict.reason as ErrorCode) : "checker_failed";
  throw new MathCheckError(code, verdict.diagnostics.join("; "));
}

/** Whether an expression has the value in `response`. One past a limit is `unknown`. */
export async function compareValue(
  environment: Environment,
  expression: string,
  response: string,
): Promise<"same" | "different" | "unknown"> {
  const specification = { kind: "evaluate", expression, answer_type: "rational" };
  const { status, reason } = await decide(environment, specification, response);
  if (status === "checked_success") return "same";
  return status === "mathematical_rejection" || reason === "undefined_value"
    ? "different"
    : "unknown";
}

export function respondWith(answer: bigint): string {
  return `\`\`\`json\n{"answer": ${answer}}\n\`\`\``;
}
