import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellIn } from "../machine/shell.ts";
import type { NodeRelease, Tools } from "../machine/tools.ts";
import type { Artifacts } from "./pack.ts";

export interface Manifest extends Artifacts {
  readonly format_version: 1;
  readonly commit: string;
  readonly toolchain: object;
}

const LEAN_VERSION = 'require("@mathcheck/engine").LEAN_VERSION';

/** `clone` is where the artifacts were built. */
export async function describeToolchain(tools: Tools, clone: string): Promise<object> {
  const version = async (program: string, { bin }: NodeRelease): Promise<string> => {
    const { stdout } = await shellIn(clone, bin, tools.bin)`${program} --version`;
    return /\d+(\.\d+)+/.exec(stdout)?.[0] ?? stdout;
  };
  const runtime = async (node: NodeRelease): Promise<object> => ({
    node: await version("node", node),
    npm: await version("npm", node),
    python: await version("python", node),
  });
  const builder = (name: string): Promise<string> =>
    version(`node_modules/.bin/${name}`, tools.newest);
  return {
    platform: `${process.platform}-${process.arch}`,
    lean: (await shellIn(clone, tools.newest.bin)`node --print ${LEAN_VERSION}`).stdout,
    built_with: {
      node: await version("node", tools.newest),
      pnpm: await builder("pnpm"),
      tsdown: await builder("tsdown"),
      typescript: await builder("tsc"),
    },
    tested_on: [await runtime(tools.oldest), await runtime(tools.newest)],
  };
}

export function writeManifest(out: string, manifest: Manifest): void {
  writeFileSync(join(out, "manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
