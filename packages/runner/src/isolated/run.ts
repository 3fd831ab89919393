import { statSync } from "node:fs";
import { basename, isAbsolute, posix, resolve } from "node:path";

import type { Installation } from "../home.ts";
import { sandboxUnavailable } from "../sandbox/failure.ts";
import { INSIDE, stackKb, startSandbox } from "../sandbox/sandbox.ts";

export interface Limits {
  readonly maxMemoryMb: number;
  readonly maxSeconds: number;
  readonly maxOutputBytes: number;
}

const LIMIT_STATUS = 124;

/** Runs stock `lean` in the sandbox on this process's standard streams. Gives its exit status. */
export async function runLean(
  installation: Installation,
  leanArguments: readonly string[],
  { maxMemoryMb, maxSeconds, maxOutputBytes }: Limits,
): Promise<number> {
  const { args, files } = shareFiles(leanArguments);
  // As a plugin, unlike with --load-dynlib, the native library also gets its constants initialised.
  const defaults = [
    "--threads=1",
    `--tstack=${stackKb(maxMemoryMb)}`,
    `--plugin=${INSIDE.nativeLibrary}`,
  ];
  const readsInput = args.includes("--stdin") || args.includes("--run");
  const sandbox = startSandbox(installation, {
    command: [INSIDE.lean, ...defaults, ...args],
    memoryMb: maxMemoryMb,
    // This one holds even while the timer below is suspended.
    cpuSeconds: 2 * maxSeconds + 1,
    files,
    stdin: readsInput ? "pipe" : "ignore",
  });
  const { stdin, stdout, stderr } = sandbox.child;
  if (stdin) process.stdin.pipe(stdin);

  let exceeded: string | undefined;
  const stopFor = (limit: string): void => {
    exceeded ??= limit;
    sandbox.kill();
  };
  const timer = setTimeout(stopFor, maxSeconds * 1000, `--max-seconds ${maxSeconds}`);
  let room = maxOutputBytes;
  for (const [from, to] of [
    [stdout, process.stdout],
    [stderr, process.stderr],
  ] as const) {
    to.on("error", () => sandbox.kill());
    from?.on("data", (bytes: Buffer) => {
      if (bytes.length > room) stopFor(`--max-output-bytes ${maxOutputBytes}`);
      to.write(bytes.subarray(0, room));
      room = Math.max(0, room - bytes.length);
    });
  }

  const { status, started, spawnError } = await sandbox.ended;
  clearTimeout(timer);
  if (stdin) process.stdin.destroy();
  if (exceeded) {
    console.error(`\nlean-isolated: stopped lean at the limit of ${exceeded}.`);
    return LIMIT_STATUS;
  }
  if (started) return status;
  throw sandboxUnavailable(
    installation.toolchain.bubblewrap,
    spawnError?.message ?? `status ${status}`,
  );
}

/** Shows each file that is an argument inside: by the same name, if that is below the working folder. */
function shareFiles(leanArguments: readonly string[]): {
  args: string[];
  files: Map<string, string>;
} {
  const files = new Map<string, string>();
  const args = leanArguments.map((argument, index) => {
    if (!isFile(argument)) return argument;
    const below = !isAbsolute(argument) && !argument.split("/").includes("..");
    const name = below ? argument : `.outside/${index}/${basename(argument)}`;
    files.set(posix.join(INSIDE.workingDirectory, name), resolve(argument));
    return name;
  });
  return { args, files };
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
