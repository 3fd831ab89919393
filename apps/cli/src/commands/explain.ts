import type { Command } from "@commander-js/extra-typings";
import {
  type Environment,
  type Line,
  MathCheckError,
  readJsonLines,
  readRolloutRow,
  type Rollout,
} from "@mathcheck/rl-core";
import { withLean } from "../environment.ts";
import { EXIT } from "../exit.ts";
import { openInput, readTaskIndex } from "../input.ts";
import { examples, flags } from "../options.ts";
import { writeLines } from "../terminal/output.ts";

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("print the Lean theorem behind one verdict")
    .argument("[file]", "one row, as verify takes it", "-")
    .option("--tasks <file>", "the task file in which its task_id is looked up")
    .option("--specification <json>", "with --response, in place of a row")
    .option("--response <text>", "the model's response")
    .addOption(flags.format())
    .addOption(flags.plugin())
    .addOption(flags.limit())
    .addHelpText(
      "after",
      "\nExits with 1 if Lean decided nothing, and so there is no theorem.\n" +
        examples(
          "head -1 rollouts.jsonl | mathcheck explain > Verdict.lean && lean-isolated Verdict.lean",
          `mathcheck explain --specification '{"kind": "evaluate", "expression": "6*7"}' ` +
            `--response $'\`\`\`json\\n{"answer": 42}\\n\`\`\`'`,
        ),
    )
    .action(async (file, options) => {
      const { specification, response, format } = options;
      if ((specification === undefined) !== (response === undefined)) {
        throw new MathCheckError("invalid_argument", "--specification and --response go together");
      }
      await withLean(options, async (environment) => {
        const rollout =
          specification === undefined || response === undefined
            ? await readOnlyRow(environment, file, options.tasks)
            : { specification, response, format };
        const { verdict, theorem } = await environment.explain(rollout);
        if (theorem) await writeLines([theorem.trimEnd()]);
        else process.exitCode = EXIT.failed;
        console.error([verdict.status, ...verdict.diagnostics].join(": "));
      });
    });
}

async function readOnlyRow(
  environment: Environment,
  file: string,
  taskFile?: string,
): Promise<Rollout> {
  const tasks = await readTaskIndex(environment, taskFile);
  const { chunks, name } = await openInput(file);
  const lines: Line[] = [];
  for await (const batch of readJsonLines(chunks)) if (lines.push(...batch) > 1) break;
  const [line, another] = lines;
  if (!line || another) {
    const problem = `expected one row in ${name}, found ${line ? "more" : "none"}`;
    throw new MathCheckError("invalid_argument", problem);
  }
  const { rollout, problem } = readRolloutRow(line.json, tasks);
  if (rollout) return rollout;
  throw new MathCheckError(
    "invalid_row",
    `${name}, line ${line.number}: ${line.problem ?? problem}`,
  );
}
