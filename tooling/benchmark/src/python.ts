import { existsSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { writeJson } from "@mathcheck/rl-core";
import { execa } from "execa";
import type { Sample } from "./rollouts.ts";

const BENCHMARK = join(import.meta.dirname, "..");
const VIRTUAL_ENVIRONMENT = join(BENCHMARK, ".cache/python");
const PYTHON = join(VIRTUAL_ENVIRONMENT, "bin/python");
const CLIENT = join(BENCHMARK, "../../packages/verifiers-adapter/python");
const PEER_VERSION = "0.9.0";

/** Installs the peer and this checkout's client, and names the versions. */
export async function installPython(): Promise<string> {
  if (!existsSync(PYTHON)) await execa("python3", ["-m", "venv", VIRTUAL_ENVIRONMENT]);
  const install = ["-m", "pip", "install", "--quiet"];
  await execa(PYTHON, [...install, `math-verify==${PEER_VERSION}`]);
  await execa(PYTHON, [...install, "--force-reinstall", CLIENT]);
  const { stdout } = await execa(PYTHON, ["--version"]);
  return `${stdout}, Math-Verify ${PEER_VERSION}`;
}

/** Runs a script with one JSON line of input for each value, and reads its JSON output. */
export async function runPython<Result>(
  script: string,
  values: readonly object[],
): Promise<Result> {
  // A stream, as the lines together may be longer than a string can be.
  const input = Readable.from(values).map((value) => `${writeJson(value)}\n`);
  const { stdout } = await execa(PYTHON, [join(BENCHMARK, "python", script)], { input });
  return JSON.parse(stdout) as Result;
}

/** The rollouts that Math-Verify grades in a second, given the answer key and every core. */
export function peerRate(samples: readonly Sample[]): Promise<number> {
  return runPython("peer.py", [samples]);
}
