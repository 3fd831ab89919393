import type { Command } from "@commander-js/extra-typings";
import { MathCheckError, writeJson } from "@mathcheck/rl-core";
import { connectionOf, endpointFlags } from "../endpoint.ts";
import { openEnvironment } from "../environment.ts";
import { EXIT } from "../exit.ts";
import { openInput } from "../input.ts";
import { amount, examples, flags, wholeNumber } from "../options.ts";
import { formatCount, writeLines } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

const CAUSES_SHOWN = 5;

export function addImportFormalise(parent: Command): void {
  parent
    .command("formalise")
    .alias("formalize")
    .description("have a model write each question's specification twice, in separate contexts")
    .argument("<questions>", "a file from `import export`, or - for standard input")
    .addOption(endpointFlags.baseUrl())
    .requiredOption("--model <name>", "the model to ask")
    .requiredOption("--journal <folder>", "where finished requests are recorded")
    .option("--resume", "continue the journal, and repeat the requests that failed")
    .addOption(endpointFlags.keyVariable())
    .option("--second-model <name>", "the second context's model (default: the first)")
    .option("--second-base-url <url>", "its endpoint (default: the first)")
    .option("--second-api-key-env <name>", "the variable that holds that endpoint's key")
    .option("--temperature <number>", "for sampling (default: the endpoint's)", amount)
    .option("--max-tokens <count>", "the longest reply (default: the endpoint's)", wholeNumber)
    .option("--concurrency <count>", "requests at once (default: 16)", wholeNumber)
    .option("--retries <count>", "further calls after a passing fault (default: 3)", wholeNumber)
    .addOption(endpointFlags.requestTimeout())
    .addOption(flags.limit())
    .addHelpText(
      "after",
      "\nExits with 1 if a question is unfinished.\n" +
        examples(
          "mathcheck import formalise questions.jsonl --base-url http://127.0.0.1:8000/v1 --model my-model --journal journal > specifications.jsonl",
        ),
    )
    .action(async (file, options) => {
      const { formalise, readQuestions } = await import("@mathcheck/dataset-import");
      const { baseUrl, model, retries, apiKeyEnv, secondBaseUrl = baseUrl } = options;
      const sharesKey = secondBaseUrl === baseUrl;
      if (!sharesKey && !options.secondApiKeyEnv && process.env.OPENAI_API_KEY) {
        const problem = "OPENAI_API_KEY may not be meant for the second endpoint";
        throw new MathCheckError("invalid_argument", `${problem}: give --second-api-key-env`);
      }
      const first = { ...connectionOf(options), model, retries };
      const second = {
        ...first,
        baseUrl: secondBaseUrl,
        model: options.secondModel ?? model,
        keyVariable: options.secondApiKeyEnv ?? (sharesKey ? apiKeyEnv : undefined),
      };
      const questions = await readQuestions(await openInput(file));
      const environment = await openEnvironment(options);
      const progress = await startProgress("requests", questions.length * 2);
      const { rows, unfinished, failures } = await formalise(environment, questions, {
        formalisers: [first, second],
        folder: options.journal,
        resume: options.resume,
        decoding: { temperature: options.temperature, max_tokens: options.maxTokens },
        concurrency: options.concurrency,
        onProgress: () => progress.advance(1),
      }).finally(() => progress.stop());
      await writeLines(rows.map((row) => writeJson(row)));
      console.error(`Questions answered by both contexts: ${formatCount(rows.length / 2)}`);
      if (unfinished.length === 0) return;
      console.error(`Unfinished: ${formatCount(unfinished.length)}. Run again with --resume.`);
      for (const [cause, count] of [...failures].slice(0, CAUSES_SHOWN)) {
        console.error(`  ${formatCount(count)} failed: ${cause}`);
      }
      process.exitCode = EXIT.failed;
    });
}
