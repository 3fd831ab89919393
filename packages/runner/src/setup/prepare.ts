import { mkdir, rename, writeFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";

import { MathCheckError } from "@mathcheck/engine";

import {
  buildDirectory,
  type Installation,
  isBuilt,
  readToolchain,
  type Toolchain,
  toolchainRecord,
} from "../home.ts";
import { buildLibrary } from "./build.ts";
import type { SetUpOptions } from "./index.ts";
import { withLock } from "./lock.ts";
import { assertSupportedPlatform } from "../sandbox/platform.ts";
import { obtainToolchain, presentToolchain } from "./toolchain.ts";

export async function prepareHome(home: string, options: SetUpOptions): Promise<Installation> {
  try {
    options.signal?.throwIfAborted();
    assertSupportedPlatform();
    // With nothing to do there is no lock to take, so a finished home may be read-only.
    const toolchain = await presentToolchain(home, options);
    if (toolchain && isDeepStrictEqual(toolchain, readToolchain(home))) {
      const build = buildDirectory(home, toolchain);
      if (isBuilt(build)) return { home, toolchain, build };
    }
    await mkdir(home, { recursive: true });
    return await withLock(home, options, (signal) => install(home, { ...options, signal }));
  } catch (cause) {
    options.signal?.throwIfAborted();
    if (cause instanceof MathCheckError) throw cause;
    const message = `Could not set up ${home}: ${(cause as Error).message}`;
    throw new MathCheckError("setup_failed", message, { cause });
  }
}

async function install(home: string, options: SetUpOptions): Promise<Installation> {
  const toolchain = await obtainToolchain(home, options);
  const build = buildDirectory(home, toolchain);
  if (!isBuilt(build)) await buildLibrary(toolchain, build, options);
  // Last, so that a toolchain that cannot build does not displace one that works.
  await record(home, toolchain);
  return { home, toolchain, build };
}

async function record(home: string, toolchain: Toolchain): Promise<void> {
  const path = toolchainRecord(home);
  await writeFile(`${path}.partial`, `${JSON.stringify(toolchain, null, 2)}\n`);
  await rename(`${path}.partial`, path);
}
