import { once } from "node:events";
import type { FileHandle } from "node:fs/promises";
import { createServer } from "node:net";
import { MathCheckError } from "@mathcheck/engine";

/**
 * Claims a file for this process, and gives what releases it. Node has no `flock`, so the claim is
 * a name among Linux's abstract sockets: the kernel frees it however the process ends, and no lock
 * is ever stale. It does not reach other machines or network namespaces.
 */
export async function lock(file: FileHandle, path: string): Promise<() => void> {
  const { dev, ino } = await file.stat({ bigint: true });
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(`\0mathcheck-journal-${dev}-${ino}`), "listening");
    return () => void server.close();
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem =
      code === "EADDRINUSE" ? `another process is writing ${path}` : `cannot lock ${path}: ${code}`;
    throw new MathCheckError("invalid_argument", problem, { cause });
  }
}
