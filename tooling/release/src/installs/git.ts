import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import type { Source } from "../artifacts/build.ts";
import type { Tarball } from "../artifacts/pack.ts";
import { checkMainJob } from "../job/job.ts";
import { command } from "../job/products.ts";
import { createProject, type Lane } from "./lane.ts";

/** Installs the repository itself, which must bring both commands and every package. */
export async function checkGitInstall(
  lane: Lane,
  { repository, commit }: Source,
  packages: readonly Tarball[],
): Promise<void> {
  const project = createProject(lane, "git");
  await project.npmInstall(`git+${pathToFileURL(repository).href}#${commit}`);
  await checkMainJob(project, command(project));
  const lean = await project.user({ input: "#eval 6 * 7" })`lean-isolated --stdin`;
  assert.equal(lean.stdout, "42");
  const imports = packages.map(({ name }) => `import "${name.slice("@".length)}";`);
  await project.user`node --input-type=module --eval ${imports.join("")}`;
}
