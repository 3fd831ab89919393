import assert from "node:assert/strict";
import { giveToUser } from "../machine/user.ts";
import { createProject, type Lane } from "./lane.ts";

/** Has the installed command fill the empty MATHCHECK_HOME. */
export async function setUpLean(lane: Lane): Promise<void> {
  const project = createProject(lane, "setup");
  await project.npmInstall("@mathcheck/cli");
  giveToUser(lane.lean);
  assert.notEqual((await project.user`id -u`).stdout, "0");
  await project.user`mathcheck setup`;
  await project.user`mathcheck doctor`;
}
