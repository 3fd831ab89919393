import { execFileSync } from "node:child_process";
import { chownSync, mkdirSync } from "node:fs";
import { userInfo } from "node:os";
import { type Shell, shellIn } from "./shell.ts";

const nobody = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
const { uid, gid } = userInfo().uid === 0 ? { uid: nobody("-u"), gid: nobody("-g") } : userInfo();

/** The settings that would lead back to the caller's own files, Lean, service or key. */
const PERSONAL = /^(XDG|MATHCHECK|MAMBA|CONDA|OPENAI)_|^(PYTHON|NODE_)PATH$/;

/**
 * As `shellIn`, but for an unprivileged user whose home is `cwd`: `nobody`, if the caller is root.
 * `lean` is that user's MATHCHECK_HOME.
 */
export function userShellIn(cwd: string, lean: string, ...programs: readonly string[]): Shell {
  giveToUser(cwd);
  const personal = Object.keys(process.env).filter((name) => PERSONAL.test(name));
  const unset = Object.fromEntries(personal.map((name) => [name, undefined]));
  return shellIn(
    cwd,
    ...programs,
  )({ uid, gid, env: { ...unset, HOME: cwd, MATHCHECK_HOME: lean } });
}

export function giveToUser(folder: string): void {
  mkdirSync(folder, { recursive: true });
  chownSync(folder, uid, gid);
}
