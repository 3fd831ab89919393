import type { Attempt, Decoding, Message, Usage } from "@mathcheck/sampling";

/** In US dollars for a million tokens. */
export interface Prices {
  readonly input: number;
  readonly output: number;
}

export interface Ceilings {
  /** Requests to the endpoint, retries too. */
  readonly calls?: number;
  readonly usd?: number;
  readonly minutes?: number;
}

export type Spent = Required<Ceilings>;

/** Room for the endpoint's chat template, which may add a system prompt. */
const TEMPLATE_TOKENS = 256;

/** The most that a call can cost: no token is shorter than a byte, and the reply has a limit. */
export function worstCost(
  messages: readonly Message[],
  decoding: Decoding,
  prices: Prices | undefined,
): number {
  const bytes = messages.reduce((sum, { content }) => sum + Buffer.byteLength(content), 0);
  const completion_tokens = tokenLimit(decoding) ?? 0;
  return priceOf({ prompt_tokens: bytes + TEMPLATE_TOKENS, completion_tokens }, prices);
}

/** A call that reports no usage may have been billed in full, unless the endpoint refused it. */
export function costOf(attempt: Attempt, worst: number, prices: Prices | undefined): number {
  if (attempt.ok) return attempt.usage ? priceOf(attempt.usage, prices) : worst;
  return (attempt.http_status ?? 500) < 500 ? 0 : worst;
}

export function tokenLimit(decoding: Decoding): number | undefined {
  return decoding.max_completion_tokens ?? decoding.max_tokens;
}

/** Whether an amount passes a ceiling by more than rounding. */
export function exceeds(amount: number, ceiling = Infinity): boolean {
  return amount > ceiling + 1e-9;
}

function priceOf(usage: Usage, { input, output }: Prices = { input: 0, output: 0 }): number {
  return (usage.prompt_tokens * input + usage.completion_tokens * output) / 1e6;
}
