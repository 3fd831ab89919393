import { readdirSync, readFileSync } from "node:fs";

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

function whileAlive(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}
