import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { leanLibrary } from "@mathcheck/engine";

/** Everything that set-up compiles. */
export interface Sources {
  /** Contents by relative path. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly digest: string;
}

/** In build order. */
export const WORKER_MODULES = [
  "Worker.Wire",
  "Worker.Audit",
  "Worker.Resident",
  "Worker.OneShot",
  "Worker.Program.Admit",
  "Worker.Program",
  "Worker",
];

/** Raise this when `setup/build.ts` makes something else from the same sources. */
const RECIPE_VERSION = "1";

let sources: Sources | undefined;

/** Read once, so that what is hashed is what gets built, and it matches the loaded encoder. */
export function leanSources(): Sources {
  if (sources) return sources;
  const own = fileURLToPath(new URL("../lean", import.meta.url));
  const files = new Map([
    ...leanLibrary.modules.map((name) => read(leanLibrary.directory, modulePath(name, "lean"))),
    ...WORKER_MODULES.map((name) => read(own, modulePath(name, "lean"))),
    read(own, "confine.c"),
  ]);
  return (sources = { files, digest: digest([RECIPE_VERSION, ...[...files].flat()]) });
}

export function modulePath(name: string, extension: string): string {
  return `${name.replaceAll(".", "/")}.${extension}`;
}

export function digest(parts: readonly (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 24);
}

function read(directory: string, path: string): [string, Buffer] {
  return [path, readFileSync(join(directory, path))];
}
