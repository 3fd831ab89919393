import { type Command, Option } from "@commander-js/extra-typings";
import { openInput } from "../input.ts";
import { examples, wholeNumber } from "../options.ts";
import { formatCount, writeLines } from "../terminal/output.ts";

export function addImportExport(parent: Command): void {
  parent
    .command("export")
    .description("take the questions, and nothing else, from a raw dataset")
    .argument("<raw>", "the dataset in JSON Lines, or - for standard input")
    .requiredOption("--dataset <name>", "a short name, which becomes the tasks' family")
    .requiredOption("--revision <text>", "the dataset's commit or version")
    .requiredOption("--split <name>", "the dataset's own name for this file, such as train or test")
    .addOption(
      new Option("--role <name>", "what the questions are for (default: by the split)").choices([
        "training",
        "development",
        "evaluation",
      ] as const),
    )
    .option("--field <key>", "the key of the question in each row", "question")
    .option("--skip <count>", "rows to pass over", wholeNumber)
    .option("--take <count>", "rows to export (default: all)", wholeNumber)
    .addHelpText(
      "after",
      examples(
        "mathcheck import export test.jsonl --dataset gsm8k --revision 3101c7d --split test > questions.jsonl",
      ),
    )
    .action(async (file, options) => {
      const { exportQuestions } = await import("@mathcheck/dataset-import");
      const questions = await exportQuestions(await openInput(file), options);
      await writeLines(questions.map((question) => JSON.stringify(question)));
      console.error(`Exported for ${questions[0]?.role}: ${formatCount(questions.length)}`);
    });
}
