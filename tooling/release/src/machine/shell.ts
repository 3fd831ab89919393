import { mkdirSync } from "node:fs";
import { delimiter } from "node:path";
import { execa, type ExecaMethod } from "execa";

export type Shell = ExecaMethod<{ cwd: string }>;

/** Less what `npm run` adds, so that nothing under test can find this checkout's commands. */
const SYSTEM_PATH = (process.env.PATH ?? "")
  .split(delimiter)
  .filter((folder) => !folder.includes("node_modules"));

/** Runs commands in `cwd`, which it makes, with `programs` first on PATH. */
export function shellIn(cwd: string, ...programs: readonly string[]): Shell {
  mkdirSync(cwd, { recursive: true });
  const PATH = [...programs, ...SYSTEM_PATH].join(delimiter);
  return execa({ cwd, env: { PATH, NO_COLOR: "1" } });
}
