import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Environment, readTasks, type Task } from "@mathcheck/rl-core";
import { type PilotSplit, refusal } from "./protocol.ts";

export const PILOT_FILES = {
  frozen: "frozen.json",
  log: "log.jsonl",
  result: "result.json",
} as const;

export function splitPath(folder: string, split: PilotSplit): string {
  return join(folder, `${split}.jsonl`);
}

export async function readJsonFile(path: string): Promise<unknown> {
  const text = new TextDecoder().decode(await readBytes(path));
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw refusal(`${path} is not JSON: ${(cause as Error).message}`);
  }
}

export async function readSplit(environment: Environment, path: string): Promise<Task[]> {
  return readTasks(environment, [await readBytes(path)], path);
}

export function readBytes(path: string): Promise<Buffer> {
  return readFile(path).catch((cause: Error) => {
    throw refusal(`cannot read ${path}: ${cause.message}`);
  });
}
