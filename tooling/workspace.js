// Installs and builds the workspace with nothing but Node and npm. Each step is quick if done.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

const root = join(import.meta.dirname, "..");
const binaries = join(root, "node_modules", ".bin");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const settings = {
  PATH: `${binaries}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
};

export function installAndBuild() {
  const install = ["install", "--frozen-lockfile", "--config.confirmModulesPurge=false"];
  if (existsSync(join(binaries, "pnpm"))) run("pnpm", ...install, "--loglevel=error");
  else run("npm", "exec", "--yes", `--package=${packageManager}`, "--", "pnpm", ...install);
  run("turbo", "run", "build", "--output-logs=errors-only");
}

/** Runs a command at the root, and exits if it fails. */
export function run(command, ...inputs) {
  const env = { ...process.env, ...settings };
  // Progress goes to standard error, which leaves standard output to what runs next.
  const { status, error } = spawnSync(command, inputs, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (error) console.error(`cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
