import { join } from "node:path";
import type { Source } from "../artifacts/build.ts";
import type { Artifacts } from "../artifacts/pack.ts";
import { checkMainJob } from "../job/job.ts";
import { command } from "../job/products.ts";
import { step } from "../machine/steps.ts";
import { checkGitInstall } from "./git.ts";
import type { Lane } from "./lane.ts";
import { checkPackage } from "./package.ts";
import { checkWheel } from "./wheel.ts";

/** Every way to install MathCheck, on one release of Node. The artifacts are in `out`. */
export async function checkInstalls(
  lane: Lane,
  source: Source,
  out: string,
  { packages, wheel }: Artifacts,
): Promise<void> {
  const check = <T>(name: string, work: () => Promise<T>): Promise<T> =>
    step(`Node ${lane.node.major}: ${name}`, work);
  for (const tarball of packages) {
    const project = await check(`${tarball.name} alone, and its README`, () =>
      checkPackage(lane, tarball, packages),
    );
    if (tarball.name !== "@mathcheck/cli") continue;
    await check("the main job from the command", () => checkMainJob(project, command(project)));
  }
  await check("the wheel's README and main job", () => checkWheel(lane, join(out, wheel.file)));
  await check("the main job after an install from git", () =>
    checkGitInstall(lane, source, packages),
  );
}
