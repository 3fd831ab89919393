import assert from "node:assert/strict";
import { join } from "node:path";
import type { Shell } from "../machine/shell.ts";
import type { Artifacts } from "./pack.ts";

/** `shell` is in a built clone, and the artifacts are in `out`. */
export async function lintTarballs(shell: Shell, out: string, artifacts: Artifacts): Promise<void> {
  const linters = "tooling/release/node_modules/.bin";
  for (const { file } of artifacts.packages) {
    const tarball = join(out, file);
    await shell`${linters}/publint run --strict ${tarball}`;
    await shell`${linters}/attw --profile esm-only --no-definitely-typed ${tarball}`;
    const { stdout: listing } = await shell({ lines: true })`tar -tf ${tarball}`;
    for (const name of ["LICENSE", "README.md", "dist/index.d.ts"]) {
      assert(listing.includes(`package/${name}`), `${file} has no ${name}`);
    }
  }
}

export function checkPins({ packages }: Artifacts): void {
  const versions = new Map(packages.map(({ name, version }) => [name, version]));
  for (const { name, pins } of packages) {
    for (const [other, range] of Object.entries(pins)) {
      assert.equal(range, versions.get(other), `${name} does not pin ${other}: it has ${range}`);
    }
  }
}
