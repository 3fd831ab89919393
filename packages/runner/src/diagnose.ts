import { isDeepStrictEqual } from "node:util";

import type { Formula, Obligation, Outcome } from "@mathcheck/engine";

import { type Advice, adviceOf } from "./advice.ts";
import { createChecker } from "./checker.ts";
import {
  findInstallation,
  findToolchain,
  type Installation,
  rebuildAdvice,
  resolveHome,
} from "./home.ts";
import { sandboxUnavailable } from "./sandbox/failure.ts";
import { assertSupportedPlatform } from "./sandbox/platform.ts";
import { DEFAULT_MEMORY_MB, INSIDE, startSandbox } from "./sandbox/sandbox.ts";

export interface Finding {
  readonly name: string;
  readonly ok: boolean;
  readonly detail: string;
  /** What to do about a failure. */
  readonly fix?: string;
}

/** The detail of a success, or the advice for a failure. */
type Result = string | Advice;

const SANDBOX_PROBE_MS = 60_000;

const constant = (value: number): Formula => ({ kind: "constant", value });

const SIX_TIMES_SEVEN: Obligation = {
  task: [],
  answerNames: ["answer"],
  answer: [
    {
      kind: "require",
      label: "the answer is not 6 * 7",
      formula: {
        kind: "binary",
        operator: "equal",
        left: { kind: "variable", level: 0 },
        right: { kind: "binary", operator: "multiply", left: constant(6), right: constant(7) },
      },
    },
  ],
  budget: { bits: 64, taskSteps: 1000, answerSteps: 1000 },
  estimatedSteps: 0,
};
const KNOWN_OUTCOMES: Outcome[] = [
  { kind: "accepted" },
  { kind: "stopped", part: "answer", step: 0, cause: "false" },
];

/**
 * Examines the set-up, and changes nothing. Each finding rests on those before it, so the list ends
 * at the first failure.
 *
 * @example
 * const problem = (await diagnose()).find((finding) => !finding.ok);
 * if (problem) console.error(problem.detail, problem.fix);
 */
export async function diagnose(options: { readonly home?: string } = {}): Promise<Finding[]> {
  const home = resolveHome(options.home);
  const examinations: Record<string, () => Result | Promise<Result>> = {
    platform() {
      assertSupportedPlatform();
      return `${process.platform} on ${process.arch}`;
    },
    toolchain: () => findToolchain(home).directory,
    async "Lean version"() {
      const { inspectLean } = await import("./setup/toolchain.ts");
      return (await inspectLean(findToolchain(home).directory)).release;
    },
    build: () => findInstallation(home).build,
    sandbox: () => probeSandbox(findInstallation(home)),
    "resident backend": () => proveKnownAnswers(home, "resident"),
    "oneshot backend": () => proveKnownAnswers(home, "oneshot"),
  };
  const findings: Finding[] = [];
  for (const [name, examine] of Object.entries(examinations)) {
    const result = await Promise.resolve().then(examine).catch(adviceOf);
    if (typeof result !== "string") return [...findings, { name, ok: false, ...result }];
    findings.push({ name, ok: true, detail: result });
  }
  return findings;
}

async function probeSandbox(installation: Installation): Promise<Result> {
  const { bubblewrap } = installation.toolchain;
  const command = [INSIDE.lean, "--version"];
  const sandbox = startSandbox(installation, {
    command,
    memoryMb: DEFAULT_MEMORY_MB,
    stdin: "ignore",
  });
  let complaint = "";
  sandbox.child.stdout?.resume();
  sandbox.child.stderr?.setEncoding("utf8").on("data", (text: string) => (complaint += text));
  const timer = setTimeout(() => sandbox.kill(), SANDBOX_PROBE_MS);
  const { started, status, spawnError } = await sandbox.ended;
  clearTimeout(timer);
  if (!started) throw sandboxUnavailable(bubblewrap, spawnError?.message ?? complaint);
  if (status === 0) return bubblewrap;
  return {
    detail: `Lean ended with status ${status} in the sandbox: ${complaint.trim()}`,
    fix: "Use a toolchain that needs no library beyond its own `lib` folder and the system's.",
  };
}

async function proveKnownAnswers(home: string, backend: "resident" | "oneshot"): Promise<Result> {
  const checker = createChecker({ home, backend });
  try {
    const outcomes = await Promise.all(
      [42, 41].map((answer) => checker.check(SIX_TIMES_SEVEN, [answer])),
    );
    if (isDeepStrictEqual(outcomes, KNOWN_OUTCOMES))
      return "proved that 6 * 7 is 42, and is not 41";
    return {
      detail: `Expected 42 to be accepted as 6 * 7 and 41 rejected, got ${JSON.stringify(outcomes)}.`,
      fix: rebuildAdvice(home),
    };
  } finally {
    await checker.close();
  }
}
