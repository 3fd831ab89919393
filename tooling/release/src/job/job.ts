import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "../installs/lane.ts";
import type { Product, Row } from "./products.ts";

const PLUGIN = `export default ({ defineContract, shape, z }) => ({
  contracts: [
    defineContract({
      kind: "half",
      fields: { whole: z.int() },
      prompt: ({ whole }) => "Halve " + whole + ".",
      submission: () => ({ answer: shape.integer() }),
      obligation: ({ whole }) => ({
        data: { whole },
        answer: [{ require: "2 * answer == whole", otherwise: "that is not half" }],
      }),
      solve: ({ whole }) => ({ answer: whole / 2 }),
    }),
  ],
});
`;

const TASK_KEYS = [
  "contains_expected_answer",
  "family",
  "format",
  "level",
  "prompt",
  "schema_version",
  "specification",
  "specification_digest",
  "task_id",
];

export function fenced(answer: number): string {
  return `\`\`\`json\n${JSON.stringify({ answer })}\n\`\`\``;
}

/** What a user installs MathCheck for. */
export async function checkMainJob({ folder }: Project, product: Product): Promise<void> {
  const sum = { kind: "evaluate", expression: "sum(x*x for x in range(10))" };
  await checkVerdicts(product, sum, 285, []);

  const tasks = await product.defaultTasks();
  assert(tasks.length >= 100, `expected at least 100 default tasks, got ${tasks.length}`);
  tasks.forEach(checkHoldsNoAnswer);

  writeFileSync(join(folder, "half.mjs"), PLUGIN);
  await checkVerdicts(product, { kind: "half", whole: -86 }, -43, ["half.mjs"]);
}

async function checkVerdicts(
  product: Product,
  specification: Row,
  answer: number,
  plugins: readonly string[],
): Promise<void> {
  const responses = [fenced(answer), fenced(answer + 1), `It is ${answer}.`];
  const rows = responses.map((response) => ({ specification, response }));
  const verdicts = await product.verify(rows, plugins);
  assert.deepEqual(
    verdicts.map((verdict) => [verdict.status, verdict.reward, verdict.checker_invocations]),
    [
      ["checked_success", 1, 1],
      ["mathematical_rejection", 0, 1],
      ["invalid_input", 0, 0],
    ],
  );
}

function checkHoldsNoAnswer(task: Row): void {
  assert.equal(task.contains_expected_answer, false);
  assert.deepEqual(Object.keys(task).sort(), TASK_KEYS);
  assert.doesNotMatch(JSON.stringify(task.specification), /"(answer|expected\w*|solution)":/);
}
