import { setImmediate as nextTurn } from "node:timers/promises";
import { type Environment, MathCheckError, readTasks, type Task } from "@mathcheck/rl-core";
import type { Ticket } from "./admission.ts";

const BYTES_PER_TURN = 2 ** 16;

/** Reads a body that is a task file. Its lines count as rows, since a task far outgrows its line. */
export async function readTaskFile(
  environment: Environment,
  body: Buffer,
  ticket: Ticket,
): Promise<Task[]> {
  ticket.holdRows(countLines(body));
  const tasks = await readTasks(environment, inTurns(body), "the task file");
  if (tasks.length === 0) throw new MathCheckError("invalid_row", "the task file has no tasks");
  return tasks;
}

function countLines(body: Buffer): number {
  let lines = 0;
  for (let start = 0; start < body.length; lines++) {
    start = body.indexOf("\n", start) + 1 || body.length;
  }
  return lines;
}

/** Rewards that others are waiting for go on meanwhile. */
async function* inTurns(body: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < body.length; start += BYTES_PER_TURN) {
    yield body.subarray(start, start + BYTES_PER_TURN);
    await nextTurn();
  }
}
