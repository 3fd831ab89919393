import type { Environment } from "@mathcheck/rl-core";
import type { Spent } from "../evaluation/cost.ts";
import { collectReplies, evaluate, judgeReplies } from "../evaluation/evaluate.ts";
import type { Stop } from "../evaluation/ledger.ts";
import type { EvaluateOptions } from "../evaluation/settings.ts";
import { analyzeSplit } from "./analysis.ts";
import { decide } from "./decision.ts";
import { type Phase, PHASES } from "./log.ts";
import { expectReachable } from "./reachable.ts";
import { type PilotStatus, takeStep } from "./status.ts";

/** How to reach the model. Everything that could change a result comes from the protocol. */
export type PhaseOptions = { readonly phase: Phase } & Pick<
  EvaluateOptions,
  "baseUrl" | "keyVariable" | "timeoutMs" | "concurrency" | "signal" | "onProgress"
>;

const CEILING_OF: Partial<Record<Stop, keyof Spent>> = {
  calls_ceiling: "calls",
  usd_ceiling: "usd",
  minutes_ceiling: "minutes",
};

/**
 * Samples both evaluation splits, once a task. The confirmatory replies are kept unjudged.
 * After a crash, the same call carries on.
 *
 * @example
 * await evaluatePhase(environment, "pilot", { phase: "before", baseUrl });
 */
export function evaluatePhase(
  environment: Environment,
  folder: string,
  { phase, ...connection }: PhaseOptions,
): Promise<PilotStatus> {
  return takeStep(folder, async (pilot) => {
    if (phase === "after") pilot.require("training-finished", "training has not finished");
    for (const split of ["primary", "confirmatory"] as const) {
      if (pilot.find(`${split}-${phase}`)) continue;
      await expectReachable(connection.baseUrl);
      const { calls, usd, minutes, retries } = pilot.frozen.protocol.ceilings;
      const earlier = pilot.spent;
      const run = await (split === "primary" ? evaluate : collectReplies)({
        ...connection,
        ...(await pilot.runPlan(environment, split, phase)),
        resume: true,
        retries,
        ceilings: {
          calls: calls - earlier.calls,
          usd: usd - earlier.usd,
          minutes: minutes - earlier.minutes,
        },
      });
      const spent = { calls: run.calls, usd: run.usd ?? 0, minutes: run.minutes };
      if (run.stopped) {
        const ceiling = CEILING_OF[run.stopped];
        if (ceiling) pilot.record({ step: "stopped", ceiling, spent });
        return;
      }
      const digest = await pilot.evidenceDigest(split, phase);
      pilot.record({ step: `${split}-${phase}`, digest, spent });
    }
  });
}

/** Records the primary analysis, once. */
export function analyzePrimary(environment: Environment, folder: string): Promise<PilotStatus> {
  return takeStep(folder, async (pilot) => {
    if (pilot.find("analyzed")) return;
    pilot.require("confirmatory-after", "the analysis needs both evaluations: see pilot status");
    await pilot.expectEvidenceIntact("primary");
    pilot.record({ step: "analyzed", primary: await analyzeSplit(environment, pilot, "primary") });
  });
}

/** Judges the confirmatory replies, and applies the decision rule. */
export function openConfirmatory(environment: Environment, folder: string): Promise<PilotStatus> {
  return takeStep(folder, async (pilot) => {
    if (pilot.find("confirmed")) return;
    const closed = "the confirmatory results stay closed until the primary analysis is recorded";
    const { primary } = pilot.require("analyzed", closed);
    await pilot.expectEvidenceIntact("confirmatory");
    for (const phase of PHASES) {
      await judgeReplies(await pilot.runPlan(environment, "confirmatory", phase));
    }
    const confirmatory = await analyzeSplit(environment, pilot, "confirmatory");
    const decision = decide(pilot.frozen.protocol.decision, primary, confirmatory);
    pilot.record({ step: "confirmed", confirmatory, decision });
  });
}
