// Usage: node publish.ts FOLDER [NPM_FLAG...]
// Publishes the gate's tarballs that the registry lacks. It needs Node 24, and nothing installed.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Manifest } from "./artifacts/manifest.ts";
import type { Tarball } from "./artifacts/pack.ts";

const [folder, ...flags] = process.argv.slice(2);
if (!folder) throw new Error("expected the folder that the release gate wrote");
const { packages } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8")) as Manifest;

// Dependencies first, so that a release that is cut short leaves nothing that cannot be installed.
for (const { name, version, file, integrity } of packages.toSorted((a, b) => depth(a) - depth(b))) {
  const id = `${name}@${version}`;
  const view = ["view", id, "dist.integrity", ...flags];
  const published = spawnSync("npm", view, { encoding: "utf8" }).stdout.trim();
  if (published === integrity) console.log(`${id} is already published`);
  // Its dependants would pin something that the gate never checked.
  else if (published)
    throw new Error(`${id} is already published with other bytes: add a changeset`);
  else {
    const publish = ["publish", resolve(folder, file), "--access=public", ...flags];
    execFileSync("npm", publish, { stdio: "inherit" });
  }
}

function depth({ pins }: Tarball): number {
  return 1 + Math.max(0, ...packages.filter(({ name }) => name in pins).map(depth));
}
