import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";

import type { Installation } from "../home.ts";

export interface SandboxOptions {
  /** A program inside the sandbox, and its arguments. */
  readonly command: readonly string[];
  readonly memoryMb: number;
  /** Default: no limit. */
  readonly cpuSeconds?: number;
  /** Host files by the path at which they appear inside, read-only. */
  readonly files?: ReadonlyMap<string, string>;
  readonly stdin: "pipe" | "ignore";
}

export interface Sandbox {
  /** Bubblewrap, which leads a process group of itself and the program. */
  readonly child: ChildProcess;
  /** Resolves once no process is left and all output has been read. */
  readonly ended: Promise<Ending>;
  kill(): void;
}

export interface Ending {
  /** As a shell gives it: 128 plus the number of a fatal signal. */
  readonly status: number;
  /** False if the sandbox could not be made, so that the program never ran. */
  readonly started: boolean;
  readonly spawnError?: Error;
}

/** Paths inside the sandbox, the same wherever the home is. */
export const INSIDE = {
  lean: "/lean/bin/lean",
  worker: "/mathcheck/worker",
  nativeLibrary: "/mathcheck/MathCheck.so",
  workingDirectory: "/input",
} as const;

export const DEFAULT_MEMORY_MB = 2048;
/** Below this, Lean cannot start. */
export const LEAST_MEMORY_MB = 256;
/**
 * What the kernel counts as Lean's data though Lean never writes to it: the 1 GB stack of a thread
 * that it makes before reading any setting, and its mappings of `Init`'s files.
 */
const UNTOUCHED_MB = 1024 + 384;

const SYSTEM_LIBRARIES = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"];

/** Starts a program in the sandbox. Every Lean process that sees a task or an answer starts here. */
export function startSandbox(installation: Installation, options: SandboxOptions): Sandbox {
  const child = spawn(
    installation.toolchain.bubblewrap,
    bubblewrapArguments(installation, options),
    {
      stdio: [options.stdin, "pipe", "pipe", "pipe"],
      env: {},
      cwd: "/",
      // A session of its own has no terminal to type into, and outlives Ctrl-C if its parent does.
      detached: true,
    },
  );
  let started = false;
  let exited = false;
  let spawnError: Error | undefined;
  // `confine` writes one byte here. Without a process, as when descriptors run out, `stdio` is unset.
  child.stdio?.[3]?.on("data", () => (started = true));
  // A broken pipe means that the process is gone, which `ended` reports.
  child.stdio?.forEach((pipe) => pipe?.on("error", () => undefined));
  child.on("error", (error) => (spawnError = error));
  child.on("exit", () => {
    killGroup(child);
    exited = true;
  });
  const ended = new Promise<Ending>((resolve) => {
    child.on("close", (code, signal) => {
      resolve({
        status: signal ? 128 + constants.signals[signal] : (code ?? 1),
        started,
        spawnError,
      });
    });
  });
  return { child, ended, kill: () => void (exited || killGroup(child)) };
}

export function stackKb(memoryMb: number): number {
  return Math.min(memoryMb, 8192) * 32;
}

function bubblewrapArguments(
  { toolchain, build }: Installation,
  { command, memoryMb, cpuSeconds = 0, files = new Map() }: SandboxOptions,
): string[] {
  const environment = {
    // Without /proc, the loader cannot find libraries relative to a program.
    LD_LIBRARY_PATH: "/lean/lib/lean:/lean/lib",
    LEAN_PATH: "/mathcheck/lib:/lean/lib/lean",
    LEAN_NUM_THREADS: "1",
    // Stacks count as memory, and Lean's default is 1 GB for each thread.
    LEAN_STACK_SIZE_KB: String(stackKb(memoryMb)),
    // After a panic, Lean would otherwise go on with a made-up value.
    LEAN_ABORT_ON_PANIC: "1",
    // Lean frees objects by the thousand, and the default keeps only seven of a size at hand.
    GLIBC_TUNABLES: "glibc.malloc.tcache_count=2048",
  };
  const visible = new Map([
    ...SYSTEM_LIBRARIES.filter(existsSync).map((path) => [path, path] as const),
    [INSIDE.lean, join(toolchain.directory, "bin/lean")],
    ["/lean/lib", join(toolchain.directory, "lib")],
    ["/mathcheck", build],
    ...files,
  ]);
  const dataBytes = (memoryMb + UNTOUCHED_MB) * 2 ** 20;
  return [
    ["--unshare-all", "--unshare-user", "--as-pid-1", "--die-with-parent", "--cap-drop", "ALL"],
    ["--uid", "65534", "--gid", "65534", "--hostname", "lean"],
    ...Object.entries(environment).map((variable) => ["--setenv", ...variable]),
    ...[...visible].map(([inside, outside]) => ["--ro-bind", outside, inside]),
    ...["/dev/null", "/dev/urandom"].map((device) => ["--dev-bind", device, device]),
    // Lean finds its own library through this link.
    ["--symlink", INSIDE.lean, "/proc/1/exe"],
    ["--dir", INSIDE.workingDirectory, "--chdir", INSIDE.workingDirectory, "--remount-ro", "/"],
    ["/mathcheck/confine", String(dataBytes), String(cpuSeconds), ...command],
  ].flat();
}

/** The whole group, because bubblewrap's child is not tied to its parent until it has started. */
function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch {
    // Nobody is left in it.
  }
}
