import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

import { MathCheckError } from "@mathcheck/engine";

import type { SetUpOptions } from "./index.ts";
import { findOnPath, isProgram, run } from "./run.ts";

const INSTALLERS = ["micromamba", "mamba", "conda"];

/** Written once the installer has succeeded. A prefix cannot be renamed into place. */
const FINISHED = ".finished";

/** The finished prefixes of this name in the home. */
export function findPrefixes(home: string, name: string): string[] {
  return prefixes(home).filter(
    (prefix) => basename(prefix).startsWith(`${name}-`) && isFinished(prefix),
  );
}

/** Installs packages from conda-forge into a new prefix. The caller holds the home's lock. */
export async function createPrefix(
  home: string,
  name: string,
  packages: readonly string[],
  { onProgress, signal }: SetUpOptions,
): Promise<string> {
  const installer = findInstaller(name);
  await Promise.all(
    prefixes(home)
      .filter((prefix) => !isFinished(prefix))
      .map(discard),
  );
  await mkdir(join(home, "toolchains"), { recursive: true });
  // A new name each time, since the installer of a killed set-up may still be writing.
  const prefix = join(home, "toolchains", `${name}-${randomUUID().slice(0, 8)}`);
  onProgress?.(`Installing ${packages.join(" and ")} from conda-forge with ${basename(installer)}`);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const ownPackagesOnly = basename(installer) === "conda" ? ["--no-default-packages"] : [];
  try {
    await run(
      installer,
      ["create", "--yes", "--prefix", prefix, ...channel, ...ownPackagesOnly, ...packages],
      { cancelSignal: signal },
    );
    await writeFile(join(prefix, FINISHED), "");
    return prefix;
  } catch (error) {
    await discard(prefix);
    throw error;
  }
}

function findInstaller(wanted: string): string {
  // A shell set up by conda or mamba may have only a function of that name, and these variables.
  const named = [process.env.MAMBA_EXE, process.env.CONDA_EXE];
  const installer = [...INSTALLERS.map(findOnPath), ...named].find(
    (path) => path && isProgram(path),
  );
  if (installer) return installer;
  throw new MathCheckError(
    "setup_failed",
    `Install micromamba (https://mamba.readthedocs.io), mamba or conda: set-up needs one of them on PATH to fetch ${wanted}.`,
  );
}

function prefixes(home: string): string[] {
  const parent = join(home, "toolchains");
  return existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
}

function isFinished(prefix: string): boolean {
  return existsSync(join(prefix, FINISHED));
}

/** Best effort: an orphaned installer may be refilling it, and the next installation tries again. */
async function discard(prefix: string): Promise<void> {
  await rm(prefix, { recursive: true, force: true }).catch(() => undefined);
}
