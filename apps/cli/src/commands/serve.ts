import { once } from "node:events";
import type { Command } from "@commander-js/extra-typings";
import { withLean } from "../environment.ts";
import { readTaskIndex } from "../input.ts";
import { examples, flags, wholeNumber } from "../options.ts";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("give rewards and tasks over HTTP")
    .option("--port <number>", "0 takes any that is free", wholeNumber, 8000)
    .option("--host <address>", "beyond loopback, MATHCHECK_TOKEN must be set", "127.0.0.1")
    .option("--tasks <file>", "the task file in which task_ids are looked up")
    .option("--max-body-bytes <size>", "in one request (default: 64 MiB)", wholeNumber)
    .option("--max-queue-rows <count>", "in all open requests (default: 131072)", wholeNumber)
    .option("--max-queue-bytes <size>", "in all open requests (default: 4 bodies)", wholeNumber)
    .addOption(flags.backend())
    .addOption(flags.workers())
    .addOption(flags.timeout())
    .addOption(flags.plugin())
    .addOption(flags.limit())
    .addHelpText(
      "after",
      "\nMATHCHECK_TOKEN, if set, is the bearer token that every route but /health demands.\n" +
        "SIGTERM or SIGINT lets open requests finish; a second signal stops at once.\n" +
        examples(
          "mathcheck serve --port 8000",
          "MATHCHECK_TOKEN=$(cat token.txt) mathcheck serve --host 0.0.0.0",
        ),
    )
    .action((options) =>
      withLean(options, async (environment, checker) => {
        const { serve } = await import("@mathcheck/verifiers-adapter");
        const tasks = await readTaskIndex(environment, options.tasks);
        const token = process.env.MATHCHECK_TOKEN || undefined;
        const service = await serve({
          ...options,
          environment,
          checker,
          tasks,
          token,
          ownsProcess: true,
        });
        const stopped = stopSignal();
        console.error(`Listening on ${service.url}`);
        void service.health().then(({ error }) => {
          if (error) console.error(`Lean does not answer: ${error.message}`);
        });
        await stopped;
        console.error("Finishing the open requests");
        await service.close();
      }),
    );
}

async function stopSignal(): Promise<void> {
  const listening = new AbortController();
  const { signal } = listening;
  await Promise.any(["SIGTERM", "SIGINT"].map((name) => once(process, name, { signal })));
  listening.abort();
}
