import { fileURLToPath } from "node:url";

import { execa } from "execa";
import { expect } from "vitest";

const LEAN_ISOLATED = fileURLToPath(new URL("../../bin/lean-isolated.js", import.meta.url));

export const lean = (input: string) =>
  execa(process.execPath, [LEAN_ISOLATED, "--stdin"], { input, reject: false });

/** What `Batch.judge` says of each job. JSON's escapes for these texts are also Lean's. */
export async function judge(jobs: string[]) {
  const lines = `MathCheck.Batch.lines ${JSON.stringify(jobs.join("\n"))}`;
  const { stdout, stderr, exitCode } = await lean(
    `import MathCheck\n#eval (${lines}).forM (IO.println ∘ MathCheck.Batch.judge)`,
  );
  expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
  return stdout.split("\n");
}
