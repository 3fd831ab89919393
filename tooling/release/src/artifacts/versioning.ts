import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellIn } from "../machine/shell.ts";
import type { NodeRelease } from "../machine/tools.ts";
import { checkHubVersion } from "./hub.ts";
import { checkPins } from "./lint.ts";
import { type Artifacts, pack } from "./pack.ts";

/** Versions a throwaway built clone twice, and looks at what each release would hold. */
export async function rehearseVersioning(
  clone: string,
  node: NodeRelease,
  present: Artifacts,
): Promise<void> {
  const changesets = join(clone, ".changeset");
  for (const pending of readdirSync(changesets).filter((file) => file.endsWith(".md"))) {
    rmSync(join(changesets, pending));
  }
  const bump = async (name: string): Promise<Artifacts> => {
    writeFileSync(
      join(changesets, "trial.md"),
      `---\n"@mathcheck/${name}": patch\n---\n\nTrial.\n`,
    );
    await shellIn(clone, node.bin)`npm run release:version`;
    const release = await pack(clone, join(clone, "dist", name), node);
    checkPins(release);
    checkHubVersion(clone, release.wheel.version);
    return release;
  };

  const afterLeaf = await bump("experiments");
  assert.deepEqual(moved(present, afterLeaf), ["@mathcheck/cli", "@mathcheck/experiments"]);
  const afterEngine = await bump("engine");
  assert.deepEqual(moved(afterLeaf, afterEngine), [...versions(present).keys()]);
}

function moved(before: Artifacts, after: Artifacts): string[] {
  const old = versions(before);
  return [...versions(after)].flatMap(([name, version]) => (version === old.get(name) ? [] : name));
}

function versions({ packages, wheel }: Artifacts): Map<string, string> {
  return new Map([...packages, wheel].map(({ name, version }) => [name, version]));
}
