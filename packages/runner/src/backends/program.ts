import { type Program, PROGRAM_FAILURES, type ProgramResult } from "@mathcheck/engine";

import { Fault, rubbish } from "./fault.ts";
import type { WorkerProcess } from "./process.ts";

/** The worker's argument. `lean/Worker/Program.lean` is the other side. */
export const PROGRAM_MODE = "program";

/**
 * The worker stops a program by its CPU time. The host's clock is only for a worker that is frozen,
 * or gets less than this share of a core.
 */
const SLOWEST_SHARE = 1 / 30;
const GRACE_MS = 60_000;
/** More than a failure's cause and sentence, however that is escaped. */
const FAILURE_BYTES = 4000;
const LAST_WORDS = 200;
const VALUES = /^values \[([\d, ]*)\]$/;

/** Puts one program to a fresh worker. Rejects with a `Fault` for what the program did not cause. */
export async function runProgram(worker: WorkerProcess, program: Program): Promise<ProgramResult> {
  const { source, count, bits, seconds } = program;
  await worker.ask({
    text: `${count} ${bits} ${seconds}`,
    opening: "waiting",
    maxBytes: 0,
    allowanceMs: () => GRACE_MS,
  });
  try {
    const reply = await worker.ask({
      text: source,
      opening: "result ",
      maxBytes: FAILURE_BYTES + count * (3 + bits / 3),
      allowanceMs: () => GRACE_MS + (1000 * seconds) / SLOWEST_SHARE,
    });
    return decodeResult(reply, count);
  } catch (error) {
    if (!(error instanceof Fault) || error.kind !== "crashed") throw error;
    // The words choose only between two failures of the program.
    return error.message.includes("PANIC at ")
      ? { kind: "panicked", detail: "the program panicked, as xs[i]! does past the end" }
      : {
          kind: "exhausted",
          detail: `the program ran out of memory or stack: Lean ${error.message.slice(0, LAST_WORDS)}`,
        };
  }
}

function decodeResult(reply: string, count: number): ProgramResult {
  const values = VALUES.exec(reply)?.[1]?.match(/\d+/g);
  if (values?.length === count) return { kind: "values", values: values.map(BigInt) };
  const kind = PROGRAM_FAILURES.find((cause) => reply.startsWith(`${cause} "`));
  if (!kind) throw rubbish(`${count} values`, reply);
  // Replies are read a byte to a character.
  const sentence = Buffer.from(reply.slice(kind.length), "latin1").toString();
  return { kind, detail: JSON.parse(sentence) as string };
}
