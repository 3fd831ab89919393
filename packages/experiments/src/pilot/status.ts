import { join } from "node:path";
import { replaceFile } from "@mathcheck/sampling";
import type { Spent } from "../evaluation/cost.ts";
import type { SplitAnalysis } from "./analysis.ts";
import type { Decision } from "./decision.ts";
import { PILOT_FILES } from "./files.ts";
import { type Pilot, type Step, withPilot } from "./log.ts";
import { type Protocol, PROTOCOL_VERSION } from "./protocol.ts";

/** What every step gives, and what `result.json` holds once there is a decision. */
export interface PilotStatus {
  readonly schema_version: typeof PROTOCOL_VERSION;
  readonly digest: string;
  /** The subcommand to run next, or null once there is a decision. */
  readonly next: string | null;
  readonly ceilings: Protocol["ceilings"];
  readonly spent: Spent;
  readonly training_calls_left: number;
  readonly checkpoint: string | null;
  readonly primary: SplitAnalysis | null;
  readonly confirmatory: SplitAnalysis | null;
  readonly decision: Decision | null;
}

const ORDER: readonly [Step["step"], command: string][] = [
  ["confirmatory-before", "evaluate --phase before"],
  ["training-begun", "train begin"],
  ["training-finished", "train finish"],
  ["confirmatory-after", "evaluate --phase after"],
  ["analyzed", "analyze"],
  ["confirmed", "confirm"],
];

export function pilotStatus(folder: string): Promise<PilotStatus> {
  return withPilot(folder, statusOf);
}

/** Takes a step, unless the pilot has stopped at a ceiling, which is final. */
export function takeStep(
  folder: string,
  step: (pilot: Pilot) => Promise<void> | void,
): Promise<PilotStatus> {
  return withPilot(folder, async (pilot) => {
    if (!pilot.find("stopped")) await step(pilot);
    const status = statusOf(pilot);
    if (status.decision) {
      replaceFile(join(folder, PILOT_FILES.result), `${JSON.stringify(status, null, 2)}\n`);
    }
    return status;
  });
}

export function trainingCallsLeft({ frozen, steps }: Pilot): number {
  return steps
    .filter(({ step }) => step === "training-charged")
    .reduce((left, { spent }) => left - (spent?.calls ?? 0), frozen.plan.training_calls);
}

function statusOf(pilot: Pilot): PilotStatus {
  const { digest, protocol } = pilot.frozen;
  const [stopped, confirmed] = [pilot.find("stopped"), pilot.find("confirmed")];
  const incomplete = stopped && {
    outcome: "incomplete" as const,
    reason: `it stopped at its ceiling on ${stopped.ceiling} (${protocol.ceilings[stopped.ceiling]})`,
  };
  return {
    schema_version: PROTOCOL_VERSION,
    digest,
    next: stopped ? null : (ORDER.find(([step]) => !pilot.find(step))?.[1] ?? null),
    ceilings: protocol.ceilings,
    spent: pilot.spent,
    training_calls_left: trainingCallsLeft(pilot),
    checkpoint: pilot.find("training-finished")?.checkpoint ?? null,
    primary: pilot.find("analyzed")?.primary ?? null,
    confirmatory: confirmed?.confirmatory ?? null,
    decision: incomplete ?? confirmed?.decision ?? null,
  };
}
