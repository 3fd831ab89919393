import { expect, onTestFinished, test } from "vitest";

import { findInstallation, resolveHome } from "../src/home.ts";
import { DEFAULT_MEMORY_MB, INSIDE, startSandbox } from "../src/sandbox/sandbox.ts";

// A host that dies while bubblewrap starts may leave its worker no other sign.
test("a worker that nobody hears ends by itself", { timeout: 30_000 }, async () => {
  const { child, ended, kill } = startSandbox(findInstallation(resolveHome(undefined)), {
    command: [INSIDE.worker, "resident"],
    memoryMb: DEFAULT_MEMORY_MB,
    stdin: "pipe",
  });
  onTestFinished(kill);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await ended).toMatchObject({ started: true, status: 1 });
});
