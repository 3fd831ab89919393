import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";

import { MathCheckError } from "@mathcheck/engine";
import { execa, type Options } from "execa";

const LINES_QUOTED = 25;

/** Runs one step of set-up and gives its output. Throws `setup_failed` with the step's last words. */
export async function run(
  program: string,
  args: readonly string[],
  options: Pick<Options, "cwd" | "env" | "extendEnv" | "cancelSignal">,
): Promise<string> {
  const result = await execa(program, args, {
    ...options,
    stdin: "ignore",
    all: true,
    reject: false,
  });
  if (!result.failed) return result.stdout;
  options.cancelSignal?.throwIfAborted();
  const output = result.all?.split("\n").slice(-LINES_QUOTED).join("\n").trim();
  const ending = result.code ?? result.signal ?? `exit code ${result.exitCode}`;
  throw new MathCheckError(
    "setup_failed",
    `\`${[basename(program), ...args].join(" ")}\` failed (${ending})${output ? `:\n${output}` : "."}`,
  );
}

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name)).find(isProgram);
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
