import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Tarball } from "../artifacts/pack.ts";
import { createProject, type Lane, type Project } from "./lane.ts";
import { runReadme } from "./readme.ts";

const WITHOUT_LEAN = ["@mathcheck/engine", "@mathcheck/rl-core", "@mathcheck/sampling"];

/** Installs one package alone from the registry, and runs its README. */
export async function checkPackage(
  lane: Lane,
  { name, file }: Tarball,
  packages: readonly Tarball[],
): Promise<Project> {
  const project = createProject(lane, file, { withLean: !WITHOUT_LEAN.includes(name) });
  await project.npmInstall(name);
  const needed = withDependencies(name, packages).map((each) => [each.name, each.integrity]);
  assert.deepEqual(installedHashes(project.folder), Object.fromEntries(needed));
  await project.user`node --input-type=module --eval ${`import "${name}";`}`;

  const readme = readFileSync(join(project.folder, "node_modules", name, "README.md"), "utf8");
  const companions = readme.match(/(?<= from ")@mathcheck\/[a-z-]+(?=";)/g) ?? [];
  if (companions.some((other) => other !== name)) await project.npmInstall(...companions);
  await runReadme(project, readme);
  return project;
}

function withDependencies(name: string, packages: readonly Tarball[]): Tarball[] {
  const tarball = packages.find((each) => each.name === name);
  assert(tarball, `${name} was not packed`);
  return [tarball, ...Object.keys(tarball.pins).flatMap((pin) => withDependencies(pin, packages))];
}

/** By path under node_modules, so that a second, nested copy of a package shows. */
function installedHashes(folder: string): Record<string, string> {
  const { packages } = JSON.parse(
    readFileSync(join(folder, "node_modules/.package-lock.json"), "utf8"),
  ) as { packages: Record<string, { integrity: string }> };
  return Object.fromEntries(
    Object.entries(packages)
      .filter(([path]) => /@mathcheck\/[^/]+$/.test(path))
      .map(([path, { integrity }]) => [path.replace("node_modules/", ""), integrity]),
  );
}
