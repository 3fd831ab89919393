// The release gate. docs/releasing.md says what it checks.
import { chmodSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ExecaError } from "execa";
import { makeArtifacts } from "./artifacts/artifacts.ts";
import type { Source } from "./artifacts/build.ts";
import { writeManifest } from "./artifacts/manifest.ts";
import { checkInstalls } from "./installs/installs.ts";
import type { Lane } from "./installs/lane.ts";
import { setUpLean } from "./installs/lean.ts";
import { startRegistry } from "./installs/registry.ts";
import { shellIn } from "./machine/shell.ts";
import { step, together } from "./machine/steps.ts";
import { installTools, type NodeRelease } from "./machine/tools.ts";

const repository = join(import.meta.dirname, "../../..");
const release = join(repository, "dist/release");

rmSync(release, { recursive: true, force: true });
// The unprivileged user has to read all that is installed here.
process.umask(0o022);
const work = mkdtempSync(join(tmpdir(), "mathcheck-gate-"));
chmodSync(work, 0o755);
// Ctrl-C reaches the commands under way too. Their failure ends the gate, with its gigabytes removed.
process.once("SIGINT", () => console.error("Stopping"));
try {
  await runGate(await lastCommit(), join(work, "release"));
  cpSync(join(work, "release"), release, { recursive: true });
  console.log(`The gate passed. The files to publish, and their manifest, are in ${release}`);
} catch (error) {
  console.error(error instanceof ExecaError ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(work, { recursive: true, force: true, maxRetries: 5 });
}

async function lastCommit(): Promise<Source> {
  const shell = shellIn(repository);
  const { stdout: commit } = await shell`git rev-parse HEAD`;
  const { stdout: changes } = await shell`git status --porcelain`;
  console.log(`Checking commit ${commit}${changes && ", without your uncommitted changes"}`);
  return { repository, commit };
}

async function runGate(source: Source, out: string): Promise<void> {
  const tools = await step("Node, Python and linters from conda-forge", () =>
    installTools(join(work, "tools")),
  );
  const manifest = await makeArtifacts(source, tools, work, out);
  writeManifest(out, manifest);

  const registry = await startRegistry(join(work, "registry"));
  const lane = (node: NodeRelease): Lane => {
    const folder = join(work, `node-${node.major}`);
    return { folder, node, tools, registry, lean: join(work, "lean") };
  };
  try {
    await step("publishing to a loopback registry, and again to no effect", async () => {
      const publish = [join(repository, "tooling/release/src/publish.ts"), out];
      const shell = shellIn(work, tools.newest.bin);
      await shell`node ${publish} ${registry.npmFlags}`;
      await shell`node ${publish} ${registry.npmFlags}`;
    });
    await step("an unprivileged user sets up Lean from nothing", () =>
      setUpLean(lane(tools.oldest)),
    );
    const nodes = [tools.oldest, tools.newest];
    await together(nodes.map((node) => checkInstalls(lane(node), source, out, manifest)));
  } finally {
    registry.close();
  }
}
