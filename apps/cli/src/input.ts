import { open } from "node:fs/promises";
import {
  type Environment,
  indexTasks,
  MathCheckError,
  readTasks,
  type Task,
} from "@mathcheck/rl-core";

export interface Input {
  readonly name: string;
  readonly chunks: AsyncIterable<Uint8Array>;
  /** In bytes. Undefined for a pipe. */
  readonly size: number | undefined;
}

/** Opens a file, or standard input for `-`. */
export async function openInput(path: string): Promise<Input> {
  // Otherwise a forgotten file name looks like a hang.
  if (path === "-" && process.stdin.isTTY) console.error("Reading standard input; Ctrl-D ends it.");
  if (path === "-") return { name: "standard input", chunks: process.stdin, size: undefined };
  try {
    const file = await open(path);
    const stats = await file.stat();
    if (!stats.isDirectory()) {
      const size = stats.isFile() ? stats.size : undefined;
      return { name: path, chunks: file.createReadStream(), size };
    }
    await file.close();
    throw new Error("it is a folder");
  } catch (cause) {
    const problem = `cannot read ${path}: ${(cause as Error).message}`;
    throw new MathCheckError("invalid_argument", problem, { cause });
  }
}

export async function readTaskFile(environment: Environment, path: string): Promise<Task[]> {
  const { chunks, name } = await openInput(path);
  return readTasks(environment, chunks, name);
}

/** The tasks of `--tasks` by their ids, if that flag is given. */
export async function readTaskIndex(
  environment: Environment,
  path: string | undefined,
): Promise<ReadonlyMap<string, Task> | undefined> {
  return path ? indexTasks(await readTaskFile(environment, path)) : undefined;
}
