import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, sha256, type Task } from "@mathcheck/rl-core";
import { differences, openJournal } from "@mathcheck/sampling";
import type { Spent } from "../evaluation/cost.ts";
import { digestOfTasks, type RunPlan } from "../evaluation/settings.ts";
import { RUN_FILES } from "../records/record.ts";
import type { SplitAnalysis } from "./analysis.ts";
import type { Decision } from "./decision.ts";
import { PILOT_FILES, readBytes, readJsonFile, readSplit, splitPath } from "./files.ts";
import { digestOfFrozen, type Frozen } from "./freeze.ts";
import { type PilotSplit, refusal } from "./protocol.ts";

export const PHASES = ["before", "after"] as const;
export type Phase = (typeof PHASES)[number];
export type EvaluationSplit = Exclude<PilotSplit, "train">;

/** A line of `log.jsonl`. */
export type Step = { readonly spent?: Spent } & (
  | { readonly step: "frozen"; readonly digest: string }
  | { readonly step: `${EvaluationSplit}-${Phase}`; readonly digest: string }
  | { readonly step: "training-begun" }
  | { readonly step: "training-charged" }
  | { readonly step: "training-finished"; readonly model: string; readonly checkpoint: string }
  | { readonly step: "stopped"; readonly ceiling: keyof Spent }
  | { readonly step: "analyzed"; readonly primary: SplitAnalysis }
  | {
      readonly step: "confirmed";
      readonly confirmatory: SplitAnalysis;
      readonly decision: Decision;
    }
);

type Logged<Name extends Step["step"]> = Step & { readonly step: Name; readonly at: string };

/** A pilot's folder: what was frozen, and the steps taken since. */
export class Pilot {
  constructor(
    readonly folder: string,
    readonly frozen: Frozen,
    readonly steps: Logged<Step["step"]>[],
    private readonly append: (step: Logged<Step["step"]>) => void,
  ) {}

  find<Name extends Step["step"]>(name: Name): Logged<Name> | undefined {
    return this.steps.find(({ step }) => step === name) as Logged<Name> | undefined;
  }

  /** Refuses to go on unless a step has been taken. */
  require<Name extends Step["step"]>(name: Name, otherwise: string): Logged<Name> {
    const step = this.find(name);
    if (!step) throw refusal(otherwise);
    return step;
  }

  record(step: Step): void {
    const logged = { ...step, at: new Date().toISOString() };
    this.append(logged);
    this.steps.push(logged);
  }

  /** By the recorded steps, and by the clock of a training that has not ended. */
  get spent(): Spent {
    const sum = (key: keyof Spent): number =>
      this.steps.reduce((total, { spent }) => total + (spent?.[key] ?? 0), 0);
    return { calls: sum("calls"), usd: sum("usd"), minutes: sum("minutes") + this.trainingMinutes };
  }

  /** The wall time of a training that has begun and not ended; otherwise 0. */
  get trainingMinutes(): number {
    const begun = this.find("training-begun");
    if (!begun || this.find("training-finished") || this.find("stopped")) return 0;
    return (Date.now() - Date.parse(begun.at)) / 60_000;
  }

  async tasks(environment: Environment, split: PilotSplit): Promise<Task[]> {
    const changes = differences(this.frozen.limits, environment.limits);
    if (changes.length > 0) throw refusal(`the limits were frozen: ${changes.join("; ")}`);
    const path = splitPath(this.folder, split);
    const tasks = await readSplit(environment, path);
    if (digestOfTasks(tasks) !== this.frozen.splits[split].digest) throw changed(path);
    return tasks;
  }

  async runPlan(environment: Environment, split: EvaluationSplit, phase: Phase): Promise<RunPlan> {
    const { model, decoding, system, prices } = this.frozen.protocol;
    return {
      environment,
      tasks: await this.tasks(environment, split),
      out: this.runFolder(split, phase),
      model: (phase === "after" && this.find("training-finished")?.model) || model.name,
      decoding,
      system,
      prices,
      protocol: this.frozen.digest,
    };
  }

  runFolder(split: EvaluationSplit, phase: Phase): string {
    return join(this.folder, `${split}-${phase}`);
  }

  /** Of what a run leaves for the analysis: its verdicts, or its sealed replies. */
  async evidenceDigest(split: EvaluationSplit, phase: Phase): Promise<string> {
    const file = split === "primary" ? RUN_FILES.records : RUN_FILES.calls;
    return sha256((await readBytes(join(this.runFolder(split, phase), file))).toString());
  }

  async expectEvidenceIntact(split: EvaluationSplit): Promise<void> {
    for (const phase of PHASES) {
      const digest = await this.evidenceDigest(split, phase);
      if (digest !== this.find(`${split}-${phase}`)?.digest)
        throw changed(this.runFolder(split, phase));
    }
  }
}

/** One command at a time works on a pilot, and none on one whose protocol was edited. */
export async function withPilot<T>(
  folder: string,
  use: (pilot: Pilot) => Promise<T> | T,
): Promise<T> {
  const path = join(folder, PILOT_FILES.frozen);
  if (!existsSync(path)) throw refusal(`${folder} holds no pilot: see mathcheck pilot freeze`);
  const frozen = (await readJsonFile(path)) as Frozen;
  const steps: Pilot["steps"] = [];
  const log = await openJournal<Logged<Step["step"]>>({
    path: join(folder, PILOT_FILES.log),
    resume: true,
    replay: (step) => steps.push(step),
  });
  try {
    const pilot = new Pilot(folder, frozen, steps, (step) => log.append(step));
    const digest = digestOfFrozen(frozen);
    if (digest !== frozen.digest || digest !== pilot.find("frozen")?.digest) throw changed(path);
    return await use(pilot);
  } finally {
    await log.close();
  }
}

function changed(path: string): Error {
  return refusal(`${path} no longer matches the digest that the pilot committed to`);
}
