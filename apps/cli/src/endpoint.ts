import { Option } from "@commander-js/extra-typings";
import { amount } from "./options.ts";

/** Flags of the commands that sample a model. */
export const endpointFlags = {
  baseUrl: () =>
    new Option(
      "--base-url <url>",
      "an OpenAI-compatible endpoint, ending in /v1",
    ).makeOptionMandatory(),
  keyVariable: () =>
    new Option("--api-key-env <name>", "the variable that holds the key (default: OPENAI_API_KEY)"),
  requestTimeout: () =>
    new Option("--request-timeout <seconds>", "the time for one call")
      .argParser(amount)
      .default(600),
};

export function connectionOf(flags: {
  readonly baseUrl: string;
  readonly apiKeyEnv?: string;
  readonly requestTimeout: number;
}): { baseUrl: string; keyVariable: string | undefined; timeoutMs: number } {
  const timeoutMs = Math.ceil(flags.requestTimeout * 1000);
  return { baseUrl: flags.baseUrl, keyVariable: flags.apiKeyEnv, timeoutMs };
}
