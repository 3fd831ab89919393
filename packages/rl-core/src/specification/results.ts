import { MathCheckError } from "@mathcheck/engine";
import { z } from "zod";
import type { Contract } from "./contract.ts";

const step = z.union(
  [
    z.strictObject({ let: z.string(), be: z.string() }),
    z.strictObject({ require: z.string(), otherwise: z.string() }),
  ],
  { error: "expected { let, be } or { require, otherwise }, each a string" },
);
const expression = z.object({
  text: z.string(),
  variables: z.array(z.string()),
  type: z.enum(["number", "condition"]),
});
const shape = z.object(
  { lengths: z.array(z.unknown()), template: z.string() },
  { error: "expected a shape, such as shape.integer()" },
);

const RESULTS = {
  prompt: z.string(),
  submission: z.record(z.string(), shape),
  obligation: z.strictObject({
    data: z.record(z.string(), z.unknown()).optional(),
    expressions: z.record(z.string(), expression).optional(),
    functions: z.record(z.string(), z.string()).optional(),
    task: z.array(step).optional(),
    answer: z.array(step),
  }),
};

/**
 * A user's contract, with what its functions return checked. In plain JavaScript, a misspelt key
 * would otherwise drop a requirement in silence, and wrong answers would earn a reward.
 */
export function withCheckedResults(contract: Contract): Contract {
  const invalid = (problem: string): MathCheckError =>
    new MathCheckError("invalid_specification", `the contract "${contract.kind}": ${problem}`);

  function checked<Result>(name: keyof typeof RESULTS, result: Result): Result {
    const [issue] = RESULTS[name].safeParse(result).error?.issues ?? [];
    if (issue) throw invalid(`${z.core.toDotPath([name, ...issue.path])}: ${issue.message}`);
    return result;
  }

  return {
    ...contract,
    prompt: (spec) => checked("prompt", contract.prompt(spec)),
    submission: (spec) => checked("submission", contract.submission(spec)),
    obligation(spec, limits) {
      const source = checked("obligation", contract.obligation(spec, limits));
      const defined = (source.task ?? []).flatMap((one) => ("let" in one ? [one.let] : []));
      const submission = contract.submission(spec);
      // The submitted value would hide the task's, and so be compared with itself.
      const hidden = [...Object.keys(source.data ?? {}), ...defined].find((name) =>
        Object.hasOwn(submission, name),
      );
      if (hidden) throw invalid(`"${hidden}" names both a submission's key and a task's value`);
      return source;
    },
  };
}
