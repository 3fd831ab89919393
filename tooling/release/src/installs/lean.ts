import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { giveToUser } from "../machine/user.ts";
import { createProject, type Lane } from "./lane.ts";

/** Has the installed command fill the empty MATHCHECK_HOME. */
export async function setUpLean(lane: Lane): Promise<void> {
  const project = createProject(lane, "setup");
  await project.npmInstall("@mathcheck/cli");
  giveToUser(lane.lean);
  assert.notEqual((await project.user`id -u`).stdout, "0");
  // The caller's micromamba may lie where that user cannot reach it.
  const MAMBA_EXE = join(project.folder, "micromamba");
  copyFileSync((await project.owner`which micromamba`).stdout, MAMBA_EXE);
  await project.user({ env: { MAMBA_EXE } })`mathcheck setup`;
  await project.user`mathcheck doctor`;
}
