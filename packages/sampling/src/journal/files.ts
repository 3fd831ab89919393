import { renameSync, writeFileSync } from "node:fs";

/** Writes a file whole or not at all. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, text, { flush: true });
  renameSync(draft, path);
}
