import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

export const BINARY = join(import.meta.dirname, "../bin/mathcheck.js");

/** Runs the built command to its end. `rows` are the JSON Lines of its output. */
export async function mathcheck(inputs, { input = "", env = {}, binary = BINARY, cwd } = {}) {
  const child = spawn(process.execPath, [binary, ...inputs], {
    env: { ...process.env, ...env },
    cwd,
  });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return {
    code,
    stdout,
    stderr,
    get rows() {
      return stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
    },
  };
}

/** A folder that goes when the test file ends. Calling the result writes a file there. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mathcheck-cli-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const write = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return Object.assign(write, { folder });
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
export const respond = (answer) => "```json\n" + JSON.stringify({ answer }) + "\n```";
