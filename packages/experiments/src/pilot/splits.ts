import { resolve } from "node:path";
import {
  type Environment,
  indexTasks,
  isJsonObject,
  readJsonLines,
  type Task,
  writeJson,
} from "@mathcheck/rl-core";
import { readBytes, readSplit } from "./files.ts";
import { PILOT_SPLITS, type PilotSplit, type Protocol, refusal } from "./protocol.ts";

export type Splits = Readonly<Record<PilotSplit, readonly Task[]>>;

/** Reads or draws the three splits. Files are found from `folder`. */
export async function makeSplits(
  environment: Environment,
  { tasks: plan }: Protocol,
  folder: string,
): Promise<Splits> {
  const splits: Record<PilotSplit, Task[]> = { train: [], primary: [], confirmatory: [] };
  for (const name of PILOT_SPLITS) {
    const source = plan[name];
    if (typeof source === "number") continue;
    const path = resolve(folder, source.file);
    splits[name] = await readSplit(environment, path);
    if (name === "train") await expectTrainingRole(path);
  }
  for (const name of PILOT_SPLITS) {
    const size = plan[name];
    if (typeof size !== "number") continue;
    splits[name] = draw(environment, plan, name, size, Object.values(splits).flat());
  }
  expectDisjoint(splits);
  return splits;
}

/** An imported task's row says what its question is for, which a `Task` does not keep. */
async function expectTrainingRole(path: string): Promise<void> {
  for await (const lines of readJsonLines([await readBytes(path)])) {
    for (const { number, json } of lines) {
      const role = (isJsonObject(json) ? json.role : undefined) ?? "training";
      if (role === "training") continue;
      const problem = `a task with the role ${writeJson(role)} cannot be in the train split`;
      throw refusal(`${path}, line ${number}: ${problem}`);
    }
  }
}

/** The families take turns, so that any prefix is balanced. */
function draw(
  environment: Environment,
  { families: names, level, format, seed }: Protocol["tasks"],
  name: PilotSplit,
  size: number,
  taken: readonly Task[],
): Task[] {
  const families = [...new Set(names)];
  const perFamily = Math.ceil(size / families.length);
  const tasks = environment.generate({
    families,
    perFamily,
    level,
    format,
    seed: `${seed}/${name}`,
    split: name === "train" ? "train" : "eval",
    exclude: taken.map((task) => task.specification_digest),
  });
  return [...tasks]
    .map((task, index) => ({ task, turn: index % perFamily }))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, size)
    .map(({ task }) => task);
}

function expectDisjoint(splits: Splits): void {
  const homes = new Map<string, PilotSplit>();
  for (const name of PILOT_SPLITS) {
    if (splits[name].length === 0) throw refusal(`the ${name} split has no tasks`);
    indexTasks(splits[name]);
    for (const { task_id, specification_digest: digest } of splits[name]) {
      const home = homes.get(digest);
      if (home === name) throw refusal(`${task_id} is in the ${name} split twice`);
      if (home) throw refusal(`${task_id} is in both the ${home} and the ${name} split`);
      homes.set(digest, name);
    }
  }
}
