import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  canonicalJson,
  type Environment,
  type Limits,
  sha256,
  writeJson,
} from "@mathcheck/rl-core";
import { openJournal, replaceFile } from "@mathcheck/sampling";
import { exceeds, worstCost } from "../evaluation/cost.ts";
import { messagesFor } from "../evaluation/rollout.ts";
import { digestOfTasks } from "../evaluation/settings.ts";
import { PILOT_FILES, readJsonFile, splitPath } from "./files.ts";
import {
  parseProtocol,
  PILOT_SPLITS,
  type PilotSplit,
  type Protocol,
  refusal,
} from "./protocol.ts";
import { makeSplits, type Splits } from "./splits.ts";

/** `frozen.json`. Publishing its digest before the run preregisters all of it. */
export interface Frozen {
  readonly digest: string;
  readonly protocol: Protocol;
  readonly splits: Readonly<
    Record<PilotSplit, { readonly tasks: number; readonly digest: string }>
  >;
  readonly plan: Plan;
  readonly limits: Limits;
}

interface Plan {
  readonly evaluation_calls: number;
  readonly training_calls: number;
  readonly worst_usd: number;
}

/**
 * Checks a protocol, makes its splits, and commits to both in a new folder.
 *
 * @example
 * const { digest } = await freezePilot(environment, "protocol.json", "pilot");
 */
export async function freezePilot(
  environment: Environment,
  protocolPath: string,
  folder: string,
): Promise<Frozen> {
  const protocol = parseProtocol(await readJsonFile(protocolPath));
  const splits = await makeSplits(environment, protocol, dirname(protocolPath));
  const commitments = PILOT_SPLITS.map((name) => [
    name,
    { tasks: splits[name].length, digest: digestOfTasks(splits[name]) },
  ]);
  const content = {
    protocol,
    splits: Object.fromEntries(commitments) as Frozen["splits"],
    plan: fittingPlan(protocol, splits),
    limits: environment.limits,
  };
  const frozen = { digest: digestOfFrozen(content), ...content };
  makeEmptyFolder(folder);
  const log = await openJournal({ path: join(folder, PILOT_FILES.log) });
  for (const name of PILOT_SPLITS) {
    replaceFile(
      splitPath(folder, name),
      splits[name].map((task) => `${writeJson(task)}\n`).join(""),
    );
  }
  replaceFile(join(folder, PILOT_FILES.frozen), `${JSON.stringify(frozen, null, 2)}\n`);
  log.append({ step: "frozen", digest: frozen.digest, at: new Date().toISOString() });
  await log.close();
  return frozen;
}

export function digestOfFrozen(content: object): string {
  return sha256(canonicalJson({ ...content, digest: undefined }));
}

function fittingPlan(protocol: Protocol, { train, primary, confirmatory }: Splits): Plan {
  const { training, ceilings, system, decoding, prices } = protocol;
  const worst = (tasks: Splits["train"]): number =>
    tasks.reduce((sum, task) => sum + worstCost(messagesFor(task, system), decoding, prices), 0);
  const perTask = training.group_size * training.epochs;
  const evaluation_calls = 2 * (primary.length + confirmatory.length);
  const training_calls = train.length * perTask;
  const worst_usd = 2 * (worst(primary) + worst(confirmatory)) + perTask * worst(train);
  const calls = evaluation_calls + training_calls;
  if (calls > ceilings.calls) {
    const parts = `${evaluation_calls} to evaluate before and after, ${training_calls} to train`;
    throw refusal(`the plan needs ${calls} calls (${parts}), but the ceiling is ${ceilings.calls}`);
  }
  if (exceeds(worst_usd, ceilings.usd)) {
    throw refusal(
      `the plan can cost USD ${worst_usd.toFixed(4)}, but the ceiling is ${ceilings.usd}`,
    );
  }
  return { evaluation_calls, training_calls, worst_usd };
}

function makeEmptyFolder(folder: string): void {
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty");
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw refusal(`cannot freeze a pilot in ${folder}: ${(cause as Error).message}`);
  }
}
