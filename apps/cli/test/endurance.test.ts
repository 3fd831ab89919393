import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { liveMemory, WITH_MEMORY_PROBE } from "../../../tooling/benchmark/src/memory.ts";
import { BINARY, jsonLines, respond } from "./run.ts";

const small = (id) => ({
  id,
  specification: { kind: "evaluate", expression: `${id >> 1} * 2` },
  response: respond(id),
});

/** Half a megabyte each, with a task as an object, as text, or as text that is no task. */
const large = (id) => {
  const { specification, response } = small(id);
  const forms = [specification, JSON.stringify(specification), `not the task of row ${id}`];
  return {
    id,
    specification: forms[id % 3],
    response: `${"Let me see. ".repeat(44_000)}${response}`,
    format: "reasoning",
  };
};

/** `verify` on standard input, with a reader that takes verdicts only when told to. */
function startVerify(makeRow) {
  const child = spawn(process.execPath, [...WITH_MEMORY_PROBE, BINARY, "verify"], {
    stdio: ["pipe", "pipe", "ignore", "ipc"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  const rows = { written: 0, read: 0 };
  let verdicts;
  return {
    rows,
    async writeUpTo(count) {
      while (rows.written < count) {
        if (!child.stdin.write(jsonLines([makeRow(rows.written++)]))) {
          await once(child.stdin, "drain");
        }
      }
    },
    async readUpTo(count) {
      verdicts ??= createInterface(child.stdout)[Symbol.asyncIterator]();
      for (; rows.read < count; rows.read++) {
        const { id } = JSON.parse((await verdicts.next()).value);
        if (id !== rows.read) expect.unreachable(`expected the row ${rows.read}, got ${id}`);
      }
    },
    megabytes: () => liveMemory(child),
    hasOutput: () => child.stdout.readableLength > 0,
  };
}

describe.each([
  // Enough small rows to fill the caches, which are bounded by count.
  { rows: "small", makeRow: small, count: 12_000, plenty: 40_000 },
  { rows: "large", makeRow: large, count: 12, plenty: 1500 },
])("`verify` with $rows rows", ({ makeRow, count, plenty }) => {
  test("holds the same memory after ten times the input", async () => {
    const { writeUpTo, readUpTo, megabytes } = startVerify(makeRow);
    await Promise.all([writeUpTo(count), readUpTo(count)]);
    const before = await megabytes();
    await Promise.all([writeUpTo(10 * count), readUpTo(10 * count)]);
    expect((await megabytes()) - before).toBeLessThan(5);
  });

  test("stops taking input while its reader takes no verdicts", async () => {
    const { rows, writeUpTo, readUpTo, hasOutput } = startVerify(makeRow);
    writeUpTo(plenty).catch(() => {});
    // A slow machine can only end this wait early, which cannot fail the test.
    for (let last; last !== rows.written || !hasOutput(); await sleep(1000)) last = rows.written;
    expect(rows.written).toBeLessThan(plenty);
    await readUpTo(rows.written + 1);
  });
});
