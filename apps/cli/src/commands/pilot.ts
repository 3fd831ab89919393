import { type Command, Option } from "@commander-js/extra-typings";
import type * as Experiments from "@mathcheck/experiments";
import type { Environment } from "@mathcheck/rl-core";
import { connectionOf, endpointFlags } from "../endpoint.ts";
import { type EnvironmentFlags, withLean } from "../environment.ts";
import { EXIT } from "../exit.ts";
import { amount, examples, flags, wholeNumber } from "../options.ts";
import { writeLines } from "../terminal/output.ts";
import { watchSampling } from "../terminal/sampling.ts";

export function addPilot(program: Command): void {
  const pilot = program
    .command("pilot")
    .description("freeze a before-and-after experiment, and hold it to its protocol")
    .addHelpText(
      "after",
      "\nEach step prints the pilot's status as JSON, and exits with 1 if it could not finish.\n" +
        examples(
          "mathcheck pilot init > protocol.json   # then fill in every null",
          "mathcheck pilot freeze protocol.json --out pilot",
          "mathcheck pilot evaluate pilot --phase before --base-url http://127.0.0.1:8000/v1",
          "mathcheck pilot train begin pilot",
          "mathcheck pilot train charge pilot --calls 24   # before each batch of rollouts",
          "mathcheck pilot train finish pilot --checkpoint sha256:9f2c",
          "mathcheck pilot evaluate pilot --phase after --base-url http://127.0.0.1:8000/v1",
          "mathcheck pilot analyze pilot && mathcheck pilot confirm pilot",
        ),
    );

  pilot
    .command("init")
    .description("print a protocol with the defaults, and null for each choice to make")
    .action(async () => {
      const { protocolTemplate } = await import("@mathcheck/experiments");
      await writeLines([JSON.stringify(protocolTemplate(), null, 2)]);
    });

  stepCommand(
    pilot,
    "freeze",
    "<protocol>",
    "check a protocol, draw its splits, and commit to both",
  )
    .requiredOption("--out <folder>", "a new folder for the pilot")
    .action((protocol, options) =>
      runStep(options, async ({ freezePilot, pilotStatus }, environment) => {
        const { digest, plan } = await freezePilot(environment, protocol, options.out);
        const calls = `${plan.evaluation_calls} evaluation and ${plan.training_calls} training calls`;
        console.error(`Frozen as ${digest}, with ${calls}.`);
        return pilotStatus(options.out);
      }),
    );

  stepCommand(pilot, "evaluate", "<folder>", "sample both evaluation splits; repeat it to resume")
    .addOption(
      new Option("--phase <name>", "before or after training")
        .choices(["before", "after"] as const)
        .makeOptionMandatory(),
    )
    .addOption(endpointFlags.baseUrl())
    .addOption(endpointFlags.keyVariable())
    .addOption(endpointFlags.requestTimeout())
    .option("--concurrency <count>", "the most calls at once", wholeNumber, 8)
    .action((folder, options) =>
      runStep(options, async ({ evaluatePhase }, environment) => {
        const { phase, concurrency } = options;
        const settings = { ...connectionOf(options), phase, concurrency };
        const status = await watchSampling((hooks) =>
          evaluatePhase(environment, folder, { ...settings, ...hooks }),
        );
        if (status.next === `evaluate --phase ${phase}`) process.exitCode = EXIT.failed;
        return status;
      }),
    );

  addTraining(pilot.command("train").description("account for training against the ceilings"));

  stepCommand(pilot, "analyze", "<folder>", "record the primary analysis").action(
    (folder, options) =>
      runStep(options, ({ analyzePrimary }, environment) => analyzePrimary(environment, folder)),
  );

  stepCommand(pilot, "confirm", "<folder>", "open the confirmatory results, and decide").action(
    (folder, options) =>
      runStep(options, ({ openConfirmatory }, environment) =>
        openConfirmatory(environment, folder),
      ),
  );

  stepCommand(pilot, "status", "<folder>", "show what is spent, found and next").action(
    (folder, options) => runStep(options, ({ pilotStatus }) => pilotStatus(folder)),
  );
}

function addTraining(train: Command): void {
  stepCommand(train, "begin", "<folder>", "start the training's clock").action((folder, options) =>
    runStep(options, ({ beginTraining }, environment) => beginTraining(environment, folder)),
  );

  stepCommand(
    train,
    "charge",
    "<folder>",
    "ask for rollouts; sample them only if this exits with 0",
  )
    .requiredOption("--calls <count>", "the rollouts about to be sampled", wholeNumber)
    .option("--usd <amount>", "the most that they and their update will cost", amount, 0)
    .action((folder, options) =>
      runStep(options, ({ chargeTraining }) => chargeTraining(folder, options)),
    );

  stepCommand(train, "finish", "<folder>", "stop the clock, and commit to one checkpoint")
    .requiredOption("--checkpoint <id>", "what was trained, best as a digest of its weights")
    .option("--model <name>", "the name it is served under (default: the protocol's)")
    .action((folder, options) =>
      runStep(options, ({ finishTraining }) => finishTraining(folder, options)),
    );
}

function stepCommand(
  parent: Command,
  name: string,
  argument: "<folder>" | "<protocol>",
  description: string,
): Command<[string], Pick<EnvironmentFlags, "plugin" | "limit">> {
  return parent
    .command(name)
    .description(description)
    .argument(argument)
    .addOption(flags.plugin())
    .addOption(flags.limit());
}

async function runStep(
  options: EnvironmentFlags,
  step: (
    experiments: typeof Experiments,
    environment: Environment,
  ) => Promise<Experiments.PilotStatus>,
): Promise<void> {
  const experiments = await import("@mathcheck/experiments");
  const status = await withLean(options, (environment) => step(experiments, environment));
  await writeLines([JSON.stringify(status, null, 2)]);
  for (const split of ["primary", "confirmatory"] as const) {
    const table = status[split] && experiments.splitTable(split, status[split]);
    if (table) console.error(`${experiments.tablesText([table])}\n`);
  }
  const { decision, next, spent, ceilings } = status;
  console.error(
    `Spent ${spent.calls} of ${ceilings.calls} calls, USD ${spent.usd.toFixed(2)} of ${ceilings.usd}` +
      ` and ${spent.minutes.toFixed(1)} of ${ceilings.minutes} minutes. ` +
      (decision ? `The pilot is ${decision.outcome}: ${decision.reason}.` : `Next: ${next}.`),
  );
  if (decision?.outcome === "incomplete") process.exitCode = EXIT.failed;
}
