import type { Obligation, Outcome, Step } from "../core/obligation.ts";
import type { Value } from "../core/value.ts";
import type { Program } from "../program/program.ts";
import { encodeAnswer, encodeInteger } from "./data.ts";
import { identifier, printArgument, stringLiteral } from "./notation.ts";

/**
 * The start of a readable Lean file, which defines `obligation` and `answer`.
 *
 * @example
 * const source = emitDefinitions(obligation, [33]) + emitTheorem({ kind: "accepted" });
 */
export function emitDefinitions(obligation: Obligation, answer: readonly Value[]): string {
  return `import MathCheck

${emitObligation(obligation)}
def answer : List MathCheck.Value := values "${encodeAnswer(obligation, answer)}"

end
`;
}

/**
 * A whole Lean file whose theorem `Replay.verdict` states the outcome for the values of a program's
 * `f`. The obligation comes first and has a namespace, so the program's names cannot alter it.
 *
 * @example
 * const source = emitProgramReplay(obligation, program, { kind: "accepted" });
 */
export function emitProgramReplay(
  obligation: Obligation,
  { source, count }: Program,
  outcome: Outcome,
): string {
  return `import MathCheck

namespace Replay
${emitObligation(obligation)}
end
end Replay

-- The submitted program, without its comments.
${source}

namespace Replay

def answer : List MathCheck.Value :=
  [.list ((List.range ${count}).map fun n => .ofNat (f n)).toArray]
${emitTheorem(outcome)}
end Replay
`;
}

/** Leaves its section open. */
function emitObligation(obligation: Obligation): string {
  const { bits, taskSteps, answerSteps } = obligation.budget;
  const budget = Object.entries({ bits, taskSteps, answerSteps })
    .map(([name, limit]) => `${name} := ${encodeInteger(limit)}`)
    .join(", ");
  const scope: string[] = [];
  const lines = [
    `within { ${budget} } <|`,
    ...obligation.task.map((step) => emitStep(step, scope)),
    "thenAnswer <|",
    ...obligation.answerNames.map((name) => `submitted fun ${bind(name, scope)} =>`),
    ...obligation.answer.map((step) => emitStep(step, scope)),
    "accept",
  ];
  return `section
open MathCheck.Notation
set_option maxRecDepth 100000
set_option maxHeartbeats 0
set_option compiler.extract_closed false
set_option linter.unusedVariables false

/-- The text after each \`require\` says what is wrong if its condition is false. -/
def obligation : MathCheck.Obligation :=
  ${lines.join("\n  ")}
`;
}

/**
 * The rest of that file: the theorem `verdict`, which states that the outcome is established.
 *
 * @example
 * emitTheorem({ kind: "stopped", part: "answer", step: 0, cause: "false" });
 */
export function emitTheorem(outcome: Outcome): string {
  if (outcome.kind === "accepted") {
    return emitVerdict("Every definition has a value, and every requirement is true.", ".accepted");
  }
  const { part, step, cause } = outcome;
  const place = `the ${part}'s step ${step} (counting from 0)`;
  const term = `(.stopped .${part} ${step} .${cause})`;
  if (cause === "exhausted") {
    return emitVerdict(`The budget ran out at ${place}. Nothing is claimed of the answer.`, term);
  }
  return `${emitVerdict(`The steps before it pass, and ${place} is ${cause}.`, term)}
/-- So the answer does not meet the obligation. -/
theorem rejected : ¬ obligation.Accepts answer := verdict.not_accepts
`;
}

function emitVerdict(words: string, outcome: string): string {
  return `
/-- ${words} -/
theorem verdict : obligation.Establishes answer ${outcome} :=
  MathCheck.Obligation.establishes_of_run (by native_decide)
`;
}

function emitStep({ kind, label, formula }: Step, scope: string[]): string {
  const head = `${kind} ${stringLiteral(label)} ${printArgument(formula, scope)}`;
  return kind === "define" ? `${head} fun ${bind(label, scope)} =>` : `${head} <|`;
}

function bind(name: string, scope: string[]): string {
  const bound = identifier(name, scope);
  scope.push(bound);
  return bound;
}
