import { type Command, Option } from "@commander-js/extra-typings";
import type { Prices, Summary } from "@mathcheck/experiments";
import { MathCheckError } from "@mathcheck/rl-core";
import { connectionOf, endpointFlags } from "../endpoint.ts";
import { withLean } from "../environment.ts";
import { EXIT } from "../exit.ts";
import { readTaskFile } from "../input.ts";
import { amount, examples, flags, wholeNumber } from "../options.ts";
import { formatCount } from "../terminal/output.ts";
import { watchSampling } from "../terminal/sampling.ts";

const ADVICE: Record<NonNullable<Summary["stopped"]>, string> = {
  calls_ceiling: "at the ceiling on calls. Go on with --resume and a higher --max-calls",
  usd_ceiling:
    "where one more call could pass the ceiling on spend. Go on with --resume and a higher --max-usd",
  minutes_ceiling: "at the ceiling on time. Go on with --resume and a higher --max-minutes",
  interrupted: "on request. Go on with --resume",
  provider_failing: "because the endpoint keeps failing. Go on with --resume once it works",
  checker_failing: "because the checker keeps failing. See mathcheck doctor, then --resume",
};

export function addEval(program: Command): void {
  program
    .command("eval")
    .description("sample a model on tasks, and judge each reply as it arrives")
    .requiredOption("--tasks <file>", "a task file")
    .addOption(endpointFlags.baseUrl())
    .requiredOption("--model <name>", "the model, as the endpoint names it")
    .requiredOption("--out <folder>", "for the run's records; never overwritten")
    .option("--rollouts <count>", "for each task", wholeNumber, 1)
    .option(
      "--resume",
      "finish the run in --out, and retry what failed through no fault of the model",
    )
    .optionsGroup("Decoding (what is not given is up to the endpoint):")
    .option("--temperature <number>", "the sampling temperature", amount)
    .option("--top-p <number>", "the nucleus, from 0 to 1", amount)
    .option("--max-tokens <count>", "a reply cut off here is a failure", wholeNumber)
    .addOption(
      new Option("--max-completion-tokens <count>", "the same, for endpoints that want this name")
        .argParser(wholeNumber)
        .conflicts("maxTokens"),
    )
    .option("--seed <number>", "for a task's first rollout; each later one adds 1", wholeNumber)
    .option("--system <text>", "a system message")
    .optionsGroup("Calls:")
    .addOption(endpointFlags.keyVariable())
    .option("--concurrency <count>", "the most calls at once", wholeNumber, 64)
    .option("--retries <count>", "further calls after a failed one", wholeNumber, 3)
    .addOption(endpointFlags.requestTimeout())
    .optionsGroup("Ceilings (over the whole run; a resume keeps those that it does not change):")
    .option("--max-calls <count>", "retries included", wholeNumber)
    .option("--max-minutes <number>", "while the command runs", amount)
    .option("--max-usd <amount>", "needs both prices and a token limit", amount)
    .option("--input-price <usd>", "for a million prompt tokens", amount)
    .option("--output-price <usd>", "for a million completion tokens", amount)
    .optionsGroup("Checker:")
    .addOption(flags.backend())
    .addOption(flags.workers())
    .addOption(flags.timeout())
    .addOption(flags.plugin())
    .addOption(flags.limit())
    .addHelpText(
      "after",
      "\nExits with 1 if the run stopped early or a rollout was not judged, and with 2 for bad usage.\n" +
        examples(
          "mathcheck eval --tasks tasks.jsonl --base-url http://127.0.0.1:8000/v1 --model base --out runs/base",
          "mathcheck eval ... --rollouts 8 --temperature 1 --max-tokens 512 --max-calls 1000",
          "mathcheck eval ... --resume",
        ),
    )
    .action(async (options) => {
      const { evaluate, headline, tablesText } = await import("@mathcheck/experiments");
      const { model, out, rollouts, resume, system, concurrency, retries } = options;
      const settings = {
        ...connectionOf(options),
        ...{ model, out, rollouts, resume, system, concurrency, retries },
        decoding: {
          temperature: options.temperature,
          top_p: options.topP,
          max_tokens: options.maxTokens,
          max_completion_tokens: options.maxCompletionTokens,
          seed: options.seed,
        },
        prices: pricesOf(options.inputPrice, options.outputPrice),
        ceilings: { calls: options.maxCalls, usd: options.maxUsd, minutes: options.maxMinutes },
      };
      const summary = await withLean(options, async (environment) => {
        const tasks = await readTaskFile(environment, options.tasks);
        return watchSampling((hooks) => evaluate({ environment, tasks, ...settings, ...hooks }));
      });
      console.error(tablesText([...headline(summary), [[accountOf(summary)]]]));
      if (summary.judged < summary.planned_rollouts) process.exitCode = EXIT.failed;
    });
}

function pricesOf(input: number | undefined, output: number | undefined): Prices | undefined {
  if (input !== undefined && output !== undefined) return { input, output };
  if (input === output) return undefined;
  throw new MathCheckError("invalid_argument", "give both --input-price and --output-price");
}

function accountOf(summary: Summary): string {
  const { stopped, statuses, usd, minutes } = summary;
  const [rollouts, planned, calls, retries] = [
    summary.rollouts,
    summary.planned_rollouts,
    summary.calls,
    summary.retries,
  ].map(formatCount);
  const spend = usd === null ? "" : ` for at most USD ${Number(usd.toPrecision(3))}`;
  const account = `${rollouts} of ${planned} rollouts in ${minutes.toFixed(1)} minutes, from ${calls} calls (${retries} retries)${spend}.`;
  if (stopped) return `${account} Stopped ${ADVICE[stopped]}.`;
  const canRetry = statuses.provider_error + statuses.operational_error > 0;
  return canRetry ? `${account} --resume retries the failures.` : account;
}
