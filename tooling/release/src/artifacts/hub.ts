import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PROJECT = "packages/verifiers-adapter/hub/pyproject.toml";
/** The project's own version, and its pin of the wheel. */
const VERSIONS = /(?<=^version = "|"mathcheck-rl\[verifiers\]==)[^"]+/gm;

/** The Hub's package is only a pin of the wheel, and Changesets cannot edit its file. */
export function setHubVersion(clone: string, version: string): void {
  const path = join(clone, PROJECT);
  writeFileSync(path, readFileSync(path, "utf8").replaceAll(VERSIONS, version));
}

export function checkHubVersion(clone: string, version: string): void {
  const found = readFileSync(join(clone, PROJECT), "utf8").match(VERSIONS) ?? [];
  const problem = `${PROJECT} has ${found.join(" and ")} where the wheel has ${version}`;
  assert.deepEqual([...found], [version, version], problem);
}
