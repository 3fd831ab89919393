import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { shellIn } from "../machine/shell.ts";
import type { NodeRelease } from "../machine/tools.ts";

export const PYTHON_PACKAGE = "packages/verifiers-adapter/python";

/** A file to publish. */
export interface Artifact {
  readonly name: string;
  readonly version: string;
  readonly file: string;
  readonly sha256: string;
}

export interface Tarball extends Artifact {
  /** The hash that npm records. */
  readonly integrity: string;
  /** Its ranges for the other packages. */
  readonly pins: Readonly<Record<string, string>>;
}

export interface Artifacts {
  readonly packages: readonly Tarball[];
  readonly wheel: Artifact;
}

interface PackageJson {
  readonly name: string;
  readonly version: string;
  readonly dependencies?: Record<string, string>;
}

/** Writes every package's tarball and the wheel of a built clone into the new folder `out`. */
export async function pack(clone: string, out: string, node: NodeRelease): Promise<Artifacts> {
  const shell = shellIn(clone, node.bin);
  const published = ["--filter=./packages/*", "--filter=./apps/*"];
  await shell`node_modules/.bin/pnpm ${published} pack --pack-destination ${out}`;
  const packages = await Promise.all(readdirSync(out).map((file) => describeTarball(out, file)));
  await shell`${PYTHON_PACKAGE}/scripts/build.sh ${out}`;
  return { packages, wheel: describeWheel(out) };
}

async function describeTarball(folder: string, file: string): Promise<Tarball> {
  const { stdout } = await shellIn(folder)`tar -xOf ${file} package/package.json`;
  const { name, version, dependencies = {} } = JSON.parse(stdout) as PackageJson;
  const pins = Object.entries(dependencies).filter(([other]) => other.startsWith("@mathcheck/"));
  return {
    name,
    version,
    file,
    sha256: hash("sha256", join(folder, file)).toString("hex"),
    integrity: `sha512-${hash("sha512", join(folder, file)).toString("base64")}`,
    pins: Object.fromEntries(pins),
  };
}

function describeWheel(folder: string): Artifact {
  const file = readdirSync(folder).find((each) => each.endsWith(".whl")) ?? "";
  const [name = "", version = ""] = file.split("-");
  const sha256 = hash("sha256", join(folder, file)).toString("hex");
  return { name: name.replaceAll("_", "-"), version, file, sha256 };
}

function hash(algorithm: string, path: string): Buffer {
  return createHash(algorithm).update(readFileSync(path)).digest();
}
