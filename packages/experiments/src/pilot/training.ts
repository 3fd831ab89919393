import { type Environment, expectCount } from "@mathcheck/rl-core";
import { exceeds, type Spent } from "../evaluation/cost.ts";
import type { Pilot } from "./log.ts";
import { refusal } from "./protocol.ts";
import { type PilotStatus, takeStep, trainingCallsLeft } from "./status.ts";

/** Checks the training split against its commitment, and starts the training's clock. */
export function beginTraining(environment: Environment, folder: string): Promise<PilotStatus> {
  return takeStep(folder, async (pilot) => {
    pilot.require("confirmatory-before", "the baseline comes first: evaluate --phase before");
    if (pilot.find("training-begun")) throw refusal("training has already begun");
    await pilot.tasks(environment, "train");
    pilot.record({ step: "training-begun" });
  });
}

/**
 * Asks for rollouts before the trainer samples them. If they do not fit a ceiling, the pilot ends.
 *
 * @example
 * const { decision } = await chargeTraining("pilot", { calls: 24 });
 * if (decision) stopTraining();
 */
export function chargeTraining(
  folder: string,
  { calls, usd = 0 }: { readonly calls: number; readonly usd?: number },
): Promise<PilotStatus> {
  return takeStep(folder, (pilot) => {
    expectCount("calls", calls, 0);
    if (!(usd >= 0)) throw refusal(`usd must be 0 or more, not ${usd}`);
    expectTraining(pilot);
    const left = trainingCallsLeft(pilot);
    if (calls > left) throw refusal(`the plan has ${left} training calls left, not ${calls}`);
    const spent = { calls, usd, minutes: 0 };
    if (!stopsAtCeiling(pilot, spent)) pilot.record({ step: "training-charged", spent });
  });
}

/** Stops the clock and commits to one checkpoint, served as `model`, before it is evaluated. */
export function finishTraining(
  folder: string,
  { checkpoint, model }: { readonly checkpoint: string; readonly model?: string },
): Promise<PilotStatus> {
  return takeStep(folder, (pilot) => {
    expectTraining(pilot);
    if (!checkpoint.trim()) throw refusal("name the checkpoint, best by a digest of its weights");
    if (stopsAtCeiling(pilot, { calls: 0, usd: 0, minutes: 0 })) return;
    if (!pilot.find("training-charged"))
      throw refusal("no training call was charged: train charge");
    pilot.record({
      step: "training-finished",
      model: model ?? pilot.frozen.protocol.model.name,
      checkpoint,
      spent: timeOfTraining(pilot),
    });
  });
}

function expectTraining(pilot: Pilot): void {
  pilot.require("training-begun", "training has not begun: train begin");
  if (pilot.find("training-finished")) throw refusal("training has already finished");
}

function stopsAtCeiling(pilot: Pilot, more: Spent): boolean {
  const { spent, frozen } = pilot;
  const ceiling = (["calls", "usd", "minutes"] as const).find((key) =>
    exceeds(spent[key] + more[key], frozen.protocol.ceilings[key]),
  );
  if (ceiling) pilot.record({ step: "stopped", ceiling, spent: timeOfTraining(pilot) });
  return ceiling !== undefined;
}

function timeOfTraining(pilot: Pilot): Spent {
  return { calls: 0, usd: 0, minutes: pilot.trainingMinutes };
}
