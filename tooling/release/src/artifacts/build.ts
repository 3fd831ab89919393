import { shellIn } from "../machine/shell.ts";
import type { NodeRelease } from "../machine/tools.ts";

/** One commit of a repository. */
export interface Source {
  readonly repository: string;
  readonly commit: string;
}

/** Makes a fresh clone in `clone`, and installs and builds it. */
export async function buildClone(source: Source, clone: string, node: NodeRelease): Promise<void> {
  const shell = shellIn(clone, node.bin);
  await shell`git clone --quiet --no-checkout ${source.repository} .`;
  await shell`git checkout --quiet --detach ${source.commit}`;
  await shell`node tooling/bootstrap.js --without-lean`;
}
