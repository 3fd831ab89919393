// Usage: node deploy.js FOLDER
// Writes the built command to a new folder, with all that it depends on as the lockfile has it.
import { resolve } from "node:path";
import { installAndBuild, run } from "./workspace.js";

// Plain files: npm leaves symbolic links out of a tarball, and hangs on hard links.
const LAYOUT = [
  "--config.inject-workspace-packages=true",
  "--config.node-linker=hoisted",
  "--config.package-import-method=copy",
];

const folder = resolve(process.argv[2]);
installAndBuild();
run("pnpm", "--filter=@mathcheck/cli", "deploy", "--prod", ...LAYOUT, folder);
