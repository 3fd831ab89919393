import { createEnvironment, type Rollout, type Verdict, writeJson } from "@mathcheck/rl-core";

export interface Labelled extends Rollout {
  readonly isRight: boolean;
}

export interface Sample extends Labelled {
  /** The answer key. Only the peer is given it. */
  readonly gold: string;
}

const FAMILIES = ["bounded_count", "bounded_sum", "bounded_minimum"];
const LEVEL = 2;
export const CANDIDATES = 4;

const REASONING = Array.from(
  { length: 400 },
  (_, step) => `Next I try x = ${step}, which leaves ${step % 7} when divided by 7.\n`,
)
  .join("")
  .slice(0, 16 * 1024);

/** Distinct rollouts of small seeded tasks, each with its right answer and three wrong ones. */
export function smallRollouts(seed: string, count: number): Sample[] {
  const environment = createEnvironment();
  const perFamily = Math.ceil(count / CANDIDATES / FAMILIES.length);
  const tasks = [...environment.generate({ families: FAMILIES, perFamily, level: LEVEL, seed })];
  // Digests are as good as a shuffle, and mix the families.
  tasks.sort((a, b) => (a.specification_digest < b.specification_digest ? -1 : 1));
  return tasks.slice(0, count / CANDIDATES).flatMap(({ specification }) => {
    const gold = /\d+/.exec(environment.reference(specification).response ?? "")?.[0] ?? "";
    return candidates(BigInt(gold), CANDIDATES).map((one) => ({ specification, gold, ...one }));
  });
}

/** The right answer, then its successors. */
export function candidates(right: bigint, count: number): { response: string; isRight: boolean }[] {
  return Array.from({ length: count }, (_, offset) => ({
    response: respond({ answer: right + BigInt(offset) }),
    isRight: offset === 0,
  }));
}

export function withReasoning(sample: Sample): Sample {
  const response = `<think>${REASONING}</think>\n${sample.response}`;
  return { ...sample, response, format: "reasoning" };
}

export function respond(answer: object): string {
  return "```json\n" + writeJson(answer) + "\n```";
}

/** A row as `verify` takes it, without the answer key. */
export function rowOf({ specification, response, format }: Rollout, id: number): object {
  return { id, specification, response, format };
}

/** A figure counts only if every verdict behind it came from Lean and is right. */
export function expectStatuses(
  rollouts: readonly Labelled[],
  verdicts: readonly Pick<Verdict, "status">[],
): void {
  rollouts.forEach(({ isRight }, i) => {
    const status = verdicts[i]?.status;
    if (status === (isRight ? "checked_success" : "mathematical_rejection")) return;
    throw new Error(`rollout ${i} got the status ${status}`);
  });
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}
