import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";

/** Node's flags for a child that `liveMemory` can ask by its `ipc` channel, and that ends with us. */
export const WITH_MEMORY_PROBE = [
  "--expose-gc",
  // Or buffers that the collection freed may still be counted.
  "--no-concurrent-array-buffer-sweeping",
  "--import",
  `data:text/javascript,process.on("message", () => {
    gc();
    const { heapUsed, external } = process.memoryUsage();
    process.send(heapUsed + external);
  });
  process.on("disconnect", () => process.exit(1));
  process.channel.unref();`,
];

/** What a child still holds after a collection, in MB. Unlike resident memory, it is steady. */
export async function liveMemory(child: ChildProcess, signal?: AbortSignal): Promise<number> {
  signal?.throwIfAborted();
  child.send("measure");
  const [bytes] = (await once(child, "message", { signal })) as [number];
  return bytes / 1e6;
}

/** A process and all its descendants. */
export function processTree(pid: number): number[] {
  const children = whileAlive(() =>
    readdirSync(`/proc/${pid}/task`)
      .map((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8"))
      .join(" "),
  );
  return [pid, ...(children.match(/\d+/g) ?? []).map(Number).flatMap(processTree)];
}

/** The resident memory of a process tree that no file backs, in MB. */
export function privateMemory(root: number): number {
  return processTree(root).reduce((total, pid) => {
    const status = whileAlive(() => readFileSync(`/proc/${pid}/status`, "utf8"));
    return total + (Number(/RssAnon:\s*(\d+)/.exec(status)?.[1] ?? 0) * 1024) / 1e6;
  }, 0);
}

/** When a process started, in the kernel's ticks. Undefined once it has ended, even as a zombie. */
export function startTime(pid: number): string | undefined {
  const stat = whileAlive(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = stat.slice(stat.lastIndexOf(") ") + 2).split(" ");
  return fields[0] === "Z" ? undefined : fields[19];
}

function whileAlive(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}
