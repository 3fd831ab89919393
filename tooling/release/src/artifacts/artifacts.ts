import assert from "node:assert/strict";
import { join } from "node:path";
import { shellIn } from "../machine/shell.ts";
import { step, together } from "../machine/steps.ts";
import type { Tools } from "../machine/tools.ts";
import { buildClone, type Source } from "./build.ts";
import { checkHubVersion } from "./hub.ts";
import { checkPins, lintTarballs } from "./lint.ts";
import { describeToolchain, type Manifest } from "./manifest.ts";
import { type Artifacts, pack } from "./pack.ts";
import { rehearseVersioning } from "./versioning.ts";

/** Builds the artifacts into `out`, and makes every check that needs no install. */
export async function makeArtifacts(
  source: Source,
  tools: Tools,
  work: string,
  out: string,
): Promise<Manifest> {
  // At different depths, so that a path in the output shows as a difference.
  const [clone, spare] = [join(work, "clone"), join(work, "another", "checkout")];
  const build = async (folder: string, destination: string): Promise<Artifacts> => {
    await buildClone(source, folder, tools.newest);
    return pack(folder, destination, tools.newest);
  };
  const artifacts = await step("two fresh clones build the same bytes", async () => {
    const [first, second] = await together([build(clone, out), build(spare, join(spare, "dist"))]);
    assert.deepEqual(first, second);
    return first;
  });

  const shell = shellIn(clone, tools.newest.bin, tools.bin);
  await together([
    step("exact pins, publint, Are the Types Wrong and licences", () => {
      checkPins(artifacts);
      checkHubVersion(clone, artifacts.wheel.version);
      return lintTarballs(shell, out, artifacts);
    }),
    step("a changeset moves its package and the dependants, and no other", () =>
      rehearseVersioning(spare, tools.newest, artifacts),
    ),
    step("actionlint", () => shell`actionlint`),
  ]);
  const toolchain = await describeToolchain(tools, clone);
  return { format_version: 1, commit: source.commit, toolchain, ...artifacts };
}
