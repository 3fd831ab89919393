import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Shell, shellIn } from "../machine/shell.ts";
import type { NodeRelease, Tools } from "../machine/tools.ts";
import { userShellIn } from "../machine/user.ts";
import type { Registry } from "./registry.ts";

/** What the installs on one release of Node have in common. */
export interface Lane {
  readonly folder: string;
  readonly node: NodeRelease;
  readonly tools: Tools;
  readonly registry: Registry;
  /** The MATHCHECK_HOME of the unprivileged user. */
  readonly lean: string;
}

/** A folder that starts with nothing but an empty package.json. */
export interface Project {
  readonly folder: string;
  /** The caller's own, since only the caller has the registries' settings. */
  readonly owner: Shell;
  /** The unprivileged user's, with the project's commands on PATH. */
  readonly user: Shell;
  npmInstall(...packages: readonly string[]): Promise<unknown>;
}

/** `withLean: false` gives the user a MATHCHECK_HOME that does not exist. */
export function createProject(lane: Lane, name: string, { withLean = true } = {}): Project {
  const folder = join(lane.folder, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
  const programs = [lane.node.bin, lane.tools.bin];
  const installed = ["node_modules/.bin", "venv/bin"].map((path) => join(folder, path));
  const owner = shellIn(folder, ...programs);
  const lean = withLean ? lane.lean : join(folder, "no-lean");
  return {
    folder,
    owner,
    user: userShellIn(folder, lean, ...installed, ...programs),
    npmInstall: (...packages) =>
      owner`npm install --engine-strict ${lane.registry.npmFlags} ${packages}`,
  };
}
