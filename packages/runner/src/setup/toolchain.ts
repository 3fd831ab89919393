import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { join, resolve } from "node:path";

import { LEAN_VERSION, MathCheckError } from "@mathcheck/engine";

import { readToolchain, type Toolchain, wrongLeanVersion } from "../home.ts";
import { createPrefix, findPrefixes } from "./conda.ts";
import type { SetUpOptions } from "./index.ts";
import { findOnPath, isProgram, run } from "./run.ts";

type Lean = Pick<Toolchain, "directory" | "release">;

const LEAN_PREFIX = `lean-${LEAN_VERSION}`;
const BUBBLEWRAP_PREFIX = "bubblewrap";

/** The toolchain to use, if that needs no installing. */
export async function presentToolchain(
  home: string,
  options: SetUpOptions,
): Promise<Toolchain | undefined> {
  const lean = await presentLean(home, options);
  const bubblewrap = lean && presentBubblewrap(home, lean);
  return lean && bubblewrap ? { version: 1, ...lean, bubblewrap } : undefined;
}

/** The toolchain to use, after installing whichever of Lean and bubblewrap is missing. */
export async function obtainToolchain(home: string, options: SetUpOptions): Promise<Toolchain> {
  const packages = [`lean4==${LEAN_VERSION}`, "bubblewrap"];
  const lean =
    (await presentLean(home, options)) ??
    (await inspectLean(await createPrefix(home, LEAN_PREFIX, packages, options)));
  const bubblewrap =
    presentBubblewrap(home, lean) ??
    join(await createPrefix(home, BUBBLEWRAP_PREFIX, ["bubblewrap"], options), "bin/bwrap");
  return { version: 1, ...lean, bubblewrap };
}

/** Throws unless the folder is a toolchain of exactly the pinned version. */
export async function inspectLean(folder: string): Promise<Lean> {
  const missing = ["bin/lean", "lib/lean/Init.olean"].find(
    (path) => !existsSync(join(folder, path)),
  );
  if (missing) {
    throw new MathCheckError(
      "setup_failed",
      `Expected a Lean toolchain in ${folder}, found no ${missing}. ` +
        `With elan, \`lean +v${LEAN_VERSION} --print-prefix\` prints the folder.`,
    );
  }
  const directory = await realpath(folder);
  const release = await run(join(directory, "bin/lean"), ["--version"], { extendEnv: false });
  const version = /version ([^\s,)]+)/.exec(release)?.[1] ?? JSON.stringify(release);
  if (version !== LEAN_VERSION) throw wrongLeanVersion(directory, version);
  return { directory, release };
}

async function presentLean(home: string, { toolchain }: SetUpOptions): Promise<Lean | undefined> {
  if (toolchain !== undefined) return inspectLean(resolve(toolchain));
  for (const folder of [readToolchain(home)?.directory, ...findPrefixes(home, LEAN_PREFIX)]) {
    // One that has been removed, damaged or upgraded since is passed over.
    const lean = folder && (await inspectLean(folder).catch(() => undefined));
    if (lean) return lean;
  }
  return undefined;
}

function presentBubblewrap(home: string, { directory }: Lean): string | undefined {
  const prefixes = [directory, ...findPrefixes(home, BUBBLEWRAP_PREFIX)];
  const recorded = readToolchain(home);
  return [
    ...prefixes.map((prefix) => join(prefix, "bin/bwrap")),
    recorded?.directory === directory ? recorded.bubblewrap : undefined,
    findOnPath("bwrap"),
  ].find((path) => path && isProgram(path));
}
