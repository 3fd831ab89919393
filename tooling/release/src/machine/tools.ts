import { join } from "node:path";
import { shellIn } from "./shell.ts";

/** One release of Node, and the folder that holds it and its npm. */
export interface NodeRelease {
  readonly major: number;
  readonly bin: string;
}

export interface Tools {
  /** The folder of every program but Node. */
  readonly bin: string;
  readonly oldest: NodeRelease;
  readonly newest: NodeRelease;
}

/** This Python is the oldest that the wheel supports. */
const PROGRAMS = ["python=3.10", "actionlint", "shellcheck"];

export async function installTools(folder: string): Promise<Tools> {
  const create = async (name: string, ...packages: string[]): Promise<string> => {
    const prefix = join(folder, name);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await shellIn(folder)`micromamba create --yes --prefix ${prefix} ${channel} ${packages}`;
    return join(prefix, "bin");
  };
  const node = async (major: number): Promise<NodeRelease> => ({
    major,
    bin: await create(`node-${major}`, `nodejs=${major}`),
  });
  const bin = await create("programs", ...PROGRAMS);
  return { bin, oldest: await node(20), newest: await node(24) };
}
