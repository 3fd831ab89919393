import { chmod, mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

import { leanLibrary } from "@mathcheck/engine";
import pLimit from "p-limit";

import type { Toolchain } from "../home.ts";
import { usableCores } from "../machine.ts";
import { leanSources, modulePath, WORKER_MODULES } from "../sources.ts";
import { type Compiler, openCompiler } from "./compiler.ts";
import type { SetUpOptions } from "./index.ts";

const PARTIAL = "partial-";

/** Compiles everything in a scratch folder, then renames it to `build`. The caller holds the lock. */
export async function buildLibrary(
  toolchain: Toolchain,
  build: string,
  { onProgress, signal }: SetUpOptions,
): Promise<void> {
  const builds = dirname(build);
  await mkdir(builds, { recursive: true });
  for (const name of await readdir(builds)) {
    if (name.startsWith(PARTIAL)) await remove(join(builds, name));
  }
  const scratch = await mkdtemp(join(builds, PARTIAL));
  const ended = new AbortController();
  try {
    for (const [path, content] of leanSources().files) {
      await mkdir(dirname(join(scratch, "src", path)), { recursive: true });
      await mkdir(dirname(join(scratch, "lib", path)), { recursive: true });
      await writeFile(join(scratch, "src", path), content);
    }
    await mkdir(join(scratch, "objects"));
    const stop = AbortSignal.any(signal ? [signal, ended.signal] : [ended.signal]);
    await compile(await openCompiler(toolchain.directory, scratch, stop), onProgress);
    await remove(join(scratch, "objects"));
    // A temporary folder is private, but one user may set up a home for others.
    await chmod(scratch, 0o755);
    await remove(build);
    await rename(scratch, build);
  } finally {
    ended.abort();
    await remove(scratch);
  }
}

async function compile(compiler: Compiler, onProgress: SetUpOptions["onProgress"]): Promise<void> {
  const modules = [...leanLibrary.modules, ...WORKER_MODULES];
  const onSpareCore = pLimit(Math.max(1, usableCores() - 1));
  let previous: Promise<unknown> = Promise.resolve();
  // Each module waits for the one before it, while the C of earlier ones compiles.
  await Promise.all(
    modules.map(async (name, index) => {
      const c = `objects/${name}.c`;
      previous = previous.then(() => {
        onProgress?.(`Building ${name} (${index + 1} of ${modules.length})`);
        const olean = `lib/${modulePath(name, "olean")}`;
        return compiler.lean([
          "--root=src",
          "-o",
          olean,
          "-c",
          c,
          `src/${modulePath(name, "lean")}`,
        ]);
      });
      await previous;
      // Without exported symbols Lean would interpret the library, silently and far more slowly.
      const flags = ["-O3", "-DNDEBUG", "-DLEAN_EXPORTING"];
      await onSpareCore(() => compiler.cc(["-c", ...flags, c, "-o", objectFile(name)]));
    }),
  );
  onProgress?.("Linking the worker");
  await Promise.all([
    compiler.cc(["-rdynamic", ...modules.map(objectFile), "-o", "worker"]),
    compiler.cc(["-shared", ...leanLibrary.modules.map(objectFile), "-o", "MathCheck.so"]),
    compiler.cc(["-O2", "src/confine.c", "-o", "confine"]),
  ]);
}

function objectFile(name: string): string {
  return `objects/${name}.o`;
}

/** Retries, since a compiler that is being stopped may still write a file. */
function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
