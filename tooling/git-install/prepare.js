// `npm install git+…` packs only the root package, so this puts every package inside it: built,
// and with its dependencies as the lockfile has them.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../workspace.js";

// `prepare` also runs in working clones. npm sets this only in the clone of a git dependency.
if (!process.env._PACOTE_NO_PREPARE_) process.exit(0);
// pnpm is about to run `prepare` too.
delete process.env._PACOTE_NO_PREPARE_;

const deployed = join(import.meta.dirname, "deployed");
const modules = join(import.meta.dirname, "node_modules");
const entries = join(import.meta.dirname, "entries");

// What npm has just installed here ignores the lockfile.
rmSync(join(import.meta.dirname, "../../node_modules"), { recursive: true, force: true });
run("node", "tooling/deploy.js", deployed);
renameSync(join(deployed, "node_modules"), modules);
renameSync(deployed, join(modules, "@mathcheck/cli"));

// `mathcheck/engine` and so on.
mkdirSync(entries);
for (const name of readdirSync(join(modules, "@mathcheck"))) {
  for (const extension of ["js", "d.ts"]) {
    writeFileSync(join(entries, `${name}.${extension}`), `export * from "@mathcheck/${name}";\n`);
  }
}
