import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { LEAN_VERSION, type MathCheckError } from "@mathcheck/engine";
import envPaths from "env-paths";

import { advise, RUN_SETUP } from "./advice.ts";
import { digest, leanSources } from "./sources.ts";

/** The record that set-up leaves in the home, and the only way that anything else finds Lean. */
export interface Toolchain {
  readonly version: 1;
  /** The folder that holds `bin/lean`. */
  readonly directory: string;
  /** What `lean --version` printed. */
  readonly release: string;
  readonly bubblewrap: string;
}

/** A toolchain, and the library and worker that it built from the present sources. */
export interface Installation {
  readonly home: string;
  readonly toolchain: Toolchain;
  readonly build: string;
}

/** The absolute path of `home`, else of `MATHCHECK_HOME`, else of the user's data folder. */
export function resolveHome(home?: string): string {
  return resolve(home || process.env.MATHCHECK_HOME || envPaths("mathcheck", { suffix: "" }).data);
}

/** Throws `not_set_up` unless set-up has finished in this home for the present sources. */
export function findInstallation(home: string): Installation {
  const toolchain = findToolchain(home);
  const build = buildDirectory(home, toolchain);
  if (!isBuilt(build)) {
    throw advise(
      "not_set_up",
      `This version of MathCheck's Lean library is not built in ${home}.`,
      RUN_SETUP,
    );
  }
  return { home, toolchain, build };
}

/** Throws `not_set_up` unless the home names a toolchain that is still there. */
export function findToolchain(home: string): Toolchain {
  const toolchain = readToolchain(home);
  if (!toolchain) {
    throw advise("not_set_up", `Lean is not set up in ${home}.`, RUN_SETUP);
  }
  if (!existsSync(join(toolchain.directory, "bin/lean"))) {
    throw advise("not_set_up", `Lean is gone from ${toolchain.directory}.`, RUN_SETUP);
  }
  return toolchain;
}

export function readToolchain(home: string): Toolchain | undefined {
  try {
    const record = JSON.parse(readFileSync(toolchainRecord(home), "utf8")) as Toolchain;
    const fields = [record.directory, record.release, record.bubblewrap];
    const whole = record.version === 1 && fields.every((field) => typeof field === "string");
    return whole ? record : undefined;
  } catch {
    // Absent or damaged, the cure is the same: set-up writes it again.
    return undefined;
  }
}

export function toolchainRecord(home: string): string {
  return join(home, "toolchain.json");
}

/** Object code that does not match its `.olean` proves false things, so both are keyed together. */
export function buildDirectory(home: string, { directory, release }: Toolchain): string {
  return join(home, "builds", digest([leanSources().digest, directory, release]));
}

export function isBuilt(build: string): boolean {
  const products = ["worker", "confine", "MathCheck.so", "lib/MathCheck.olean"];
  return products.every((product) => existsSync(join(build, product)));
}

export function rebuildAdvice(home: string): string {
  return `Delete ${join(home, "builds")} and run \`mathcheck setup\`.`;
}

export function wrongLeanVersion(directory: string, version: string): MathCheckError {
  return advise(
    "wrong_lean_version",
    `Expected Lean ${LEAN_VERSION} in ${directory}, found ${version}.`,
    "Run `mathcheck setup` without `--toolchain` to install it.",
  );
}
