import type { Command } from "@commander-js/extra-typings";
import type { Manifest } from "@mathcheck/dataset-import";
import { withLean } from "../environment.ts";
import { openInput } from "../input.ts";
import { examples, flags, repeatable } from "../options.ts";
import { formatCount, formatTable } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

export function addImportAdmit(parent: Command): void {
  parent
    .command("admit")
    .description("put specifications through the controls, and freeze those that pass as tasks")
    .argument("<questions>", "a file from `import export`")
    .argument("<specifications...>", "files from `import formalise`, or that people wrote")
    .requiredOption("--out <folder>", "where the task files and manifest.json go")
    .option("--reviews <file>", "reviews of the specifications (repeatable)", repeatable)
    .option("--replace", "overwrite an earlier import in that folder")
    .addOption(flags.format())
    .addOption(flags.backend())
    .addOption(flags.workers())
    .addOption(flags.timeout())
    .addOption(flags.limit())
    .addHelpText(
      "after",
      "\nAn exclusion is no failure. If the checker fails, nothing is written and it exits with 1.\n" +
        examples(
          "mathcheck import admit questions.jsonl specifications.jsonl --reviews reviews.jsonl --out tasks",
        ),
    )
    .action((file, specifications, options) =>
      withLean(options, async (environment) => {
        const { admit, readDossiers, readQuestions, writeImport } =
          await import("@mathcheck/dataset-import");
        const dossiers = await readDossiers(
          environment,
          await readQuestions(await openInput(file)),
          await Promise.all(specifications.map(openInput)),
          await Promise.all((options.reviews ?? []).map(openInput)),
        );
        const progress = await startProgress("questions", dossiers.length);
        const decisions = await admit(environment, dossiers, {
          format: options.format,
          onDecision: () => progress.advance(1),
        }).finally(() => progress.stop());
        console.error(summarise(writeImport(options.out, decisions, options)));
      }),
    );
}

function summarise({ coverage, fidelity }: Manifest): string {
  const rows = (counts: Iterable<[string, number]>): string[] =>
    formatTable([...counts].map(([name, count]) => [`  ${name}`, formatCount(count)]));
  const { admitted, questions, excluded, pending, by_role, exclusions } = coverage;
  return [
    `Coverage: ${formatCount(admitted)} of ${formatCount(questions)} questions admitted`,
    ...rows(Object.entries(by_role).map(([role, one]) => [`${role}.jsonl`, one.admitted])),
    `Excluded: ${formatCount(excluded)} (manifest.json has the details)`,
    ...rows(Object.entries(exclusions)),
    ...(pending > 0 ? [`Not yet formalised: ${formatCount(pending)}`] : []),
    "Fidelity of those admitted (evidence, not proof):",
    ...rows(Object.entries(fidelity)),
  ].join("\n");
}
