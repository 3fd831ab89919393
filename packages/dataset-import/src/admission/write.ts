import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { MathCheckError, writeJson } from "@mathcheck/rl-core";
import { replaceFile } from "@mathcheck/sampling";
import { ROLES } from "../questions/roles.ts";
import type { Decision } from "./admit.ts";
import { makeManifest, type Manifest } from "./manifest.ts";

const MANIFEST = "manifest.json";

/**
 * Writes a task file for each role, so that no trainer is handed evaluation tasks, and then the
 * manifest. Without `replace`, it overwrites nothing.
 *
 * @example
 * const { coverage } = writeImport("out", await admit(environment, dossiers));
 */
export function writeImport(
  folder: string,
  decisions: readonly Decision[],
  { replace = false } = {},
): Manifest {
  const tasks = decisions.flatMap((decision) => ("task" in decision ? [decision.task] : []));
  const manifest = makeManifest(decisions);
  const files = ROLES.map((role): [string, string] => [
    `${role}.jsonl`,
    tasks.map((task) => (task.role === role ? `${writeJson(task)}\n` : "")).join(""),
  ]);
  files.push([MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`]);
  const existing = files.map(([name]) => join(folder, name)).find(existsSync);
  if (existing && !replace) {
    const problem = `${existing} exists: choose another folder, or ask to replace it`;
    throw new MathCheckError("invalid_argument", problem);
  }
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of files) replaceFile(join(folder, name), text);
  } catch (cause) {
    const problem = `cannot write to ${folder}: ${(cause as Error).message}`;
    throw new MathCheckError("invalid_argument", problem, { cause });
  }
  return manifest;
}
