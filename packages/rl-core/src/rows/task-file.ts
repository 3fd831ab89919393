import { MathCheckError } from "@mathcheck/engine";
import { z } from "zod";
import type { Environment } from "../environment.ts";
import { type Task, TASK_VERSION } from "../generation/task.ts";
import { writeJson } from "../json/write.ts";
import { FORMATS } from "../response/fence.ts";
import { type Chunks, readJsonLines } from "./lines.ts";

const storedTask = z.object({
  schema_version: z
    .literal(TASK_VERSION, {
      error: ({ input }) => `this release reads version ${TASK_VERSION}, not ${writeJson(input)}`,
    })
    .nullish(),
  specification: z.union([z.string(), z.custom<object>((value) => value instanceof Object)], {
    error: "expected an object or its JSON text",
  }),
  task_id: z.string().nullish(),
  family: z.string().nullish(),
  level: z.int("expected an integer, written without a point").nullish(),
  prompt: z.string().regex(/\S/, "it is blank; leave it out to have one written").nullish(),
  format: z.enum(FORMATS).nullish(),
  specification_digest: z.string().nullish(),
});

/**
 * Reads a task file. A row needs only its `specification`; the rest is filled in.
 * A bad row is an error that names `source` and the line.
 *
 * @example
 * const tasks = await readTasks(environment, createReadStream("tasks.jsonl"), "tasks.jsonl");
 */
export async function readTasks(
  environment: Environment,
  chunks: Chunks,
  source: string,
): Promise<Task[]> {
  const tasks: Task[] = [];
  for await (const lines of readJsonLines(chunks)) {
    for (const { number, json, problem } of lines) {
      try {
        if (problem) throw new MathCheckError("invalid_row", problem);
        tasks.push(restoreTask(environment, json));
      } catch (error) {
        if (!(error instanceof MathCheckError)) throw error;
        throw new MathCheckError(error.code, `${source}, line ${number}: ${error.message}`);
      }
    }
  }
  return tasks;
}

/** Tasks by their ids. One id for two different tasks is an error. */
export function indexTasks(tasks: Iterable<Task>): ReadonlyMap<string, Task> {
  const index = new Map<string, Task>();
  for (const task of tasks) {
    const { specification_digest, format } = index.get(task.task_id) ?? task;
    if (specification_digest !== task.specification_digest || format !== task.format) {
      const problem = `the id ${task.task_id} is given to two specifications or formats`;
      throw new MathCheckError("invalid_row", problem);
    }
    index.set(task.task_id, task);
  }
  return index;
}

function restoreTask(environment: Environment, json: unknown): Task {
  const { data: row, error } = storedTask.safeParse(json);
  if (!row) {
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    throw new MathCheckError("invalid_row", [...path.map(String), message].join(": "));
  }
  const made = environment.task(row.specification, {
    family: row.family ?? undefined,
    format: row.format ?? undefined,
    compile: false,
  });
  // Otherwise the stored prompt could ask one question while Lean checks another.
  if ((row.specification_digest ?? made.specification_digest) !== made.specification_digest) {
    throw new MathCheckError("invalid_row", "the specification does not match its digest");
  }
  return Object.freeze({
    ...made,
    task_id: row.task_id ?? made.task_id,
    level: row.level ?? null,
    prompt: row.prompt ?? made.prompt,
  });
}
