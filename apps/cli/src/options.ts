import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { DEFAULT_LIMITS, FORMATS, type Limits } from "@mathcheck/rl-core";

/** Flags that several commands share. Each call makes a fresh one, as commander needs. */
export const flags = {
  plugin: () =>
    new Option("--plugin <module>", "add a module's contracts and families (repeatable)").argParser(
      repeatable,
    ),
  limit: () =>
    new Option(
      "--limit <name=value>",
      `change a limit (repeatable): ${Object.keys(DEFAULT_LIMITS).join(", ")}`,
    ).argParser(addLimit),
  backend: () =>
    new Option("--backend <name>", "warm workers, or a fresh process for each check")
      .choices(["resident", "oneshot"] as const)
      .default("resident" as const),
  workers: () =>
    new Option(
      "--workers <count>",
      "the most Lean workers (default: by cores and memory)",
    ).argParser(wholeNumber),
  timeout: () =>
    new Option("--timeout-ms <time>", "the time for one check (default: by its size)").argParser(
      wholeNumber,
    ),
  format: () =>
    new Option("--format <name>", "the response format")
      .choices(FORMATS)
      .default("strict" as const),
};

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("Expected a whole number.");
}

export function amount(text: string): number {
  if (/^(\d{1,15}\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a number, such as 0.5.");
}

export function repeatable(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

export function commaList(text: string): string[] {
  return text.split(",").flatMap((item) => item.trim() || []);
}

/** The end of a command's help. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  $ ${command}`).join("\n")}`;
}

function addLimit(text: string, earlier: Partial<Limits> | undefined): Partial<Limits> {
  const [, name, value] = /^(\w+)=(.*)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Expected a name and a value, such as bits=100000.");
  return { ...earlier, [name]: wholeNumber(value ?? "") };
}
