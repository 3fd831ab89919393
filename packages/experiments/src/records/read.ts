import { open, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { isJsonObject, type Json, MathCheckError, readJson, writeJson } from "@mathcheck/rl-core";
import { forEachLine } from "@mathcheck/sampling";
import { type Outcome, OUTCOMES, RECORD_VERSION, RUN_FILES } from "./record.ts";

/** What a record of `eval` and a row of `verify` have in common. */
export interface Row {
  readonly line: number;
  readonly id: string;
  /** The same for every rollout of a task, in any run. */
  readonly taskKey: string;
  readonly taskId: string | undefined;
  /** The place among its task's rollouts. */
  readonly order: number;
  readonly family: string | null;
  readonly level: number | null;
  readonly status: Outcome;
  readonly reason: string;
  readonly detail: string | undefined;
  /** Undefined if Lean was not asked. */
  readonly checkMs: number | undefined;
  readonly prompt: string | undefined;
  readonly response: string | undefined;
  readonly replaces: { readonly status: Outcome; readonly reason: string } | undefined;
}

/**
 * Streams a run's folder, a file of records or verdicts, or standard input (`-`).
 * Gives the number of a last line that was cut short, as in a run that was killed.
 */
export async function readRows(
  source: string,
  use: (row: Row) => void,
): Promise<number | undefined> {
  const { name, input } = await openSource(source);
  const fault = (line: number, problem: string): MathCheckError =>
    new MathCheckError("invalid_row", `${name}, line ${line}: ${problem}`);
  let rows = 0;
  let torn: number | undefined;
  await forEachLine(input, name, (text, line) => {
    if (torn) throw fault(torn, NOT_JSON);
    const json = parse(text);
    if (json === undefined && rows > 0) {
      torn = line;
      return;
    }
    const row = json === undefined ? NOT_JSON : toRow(json, line);
    if (typeof row === "string") throw fault(line, row);
    rows++;
    use(row);
  });
  return torn;
}

const CUT_OFF = "the reply was cut off at the token limit";
const NOT_JSON = "it is not JSON; expected one object on each line";

/** The exact reader is several times slower, so only a row whose id would be rounded gets it. */
function parse(text: string): Json | undefined {
  try {
    const json = JSON.parse(text) as Json;
    const id = isJsonObject(json) ? json.id : undefined;
    return typeof id === "number" && !Number.isSafeInteger(id) ? readJson(text) : json;
  } catch {
    return undefined;
  }
}

async function openSource(source: string): Promise<{ name: string; input: Readable }> {
  if (source === "-") return { name: "standard input", input: process.stdin };
  try {
    const name = (await stat(source)).isDirectory() ? join(source, RUN_FILES.records) : source;
    return { name, input: (await open(name)).createReadStream({ highWaterMark: 2 ** 20 }) };
  } catch (cause) {
    const expected = "expected a run's folder or the output of mathcheck verify";
    const problem = `cannot read ${source} (${expected}): ${(cause as Error).message}`;
    throw new MathCheckError("invalid_argument", problem, { cause });
  }
}

/** The row, or what is wrong with it. Written by hand because it runs a million times. */
function toRow(json: Json | undefined, line: number): Row | string {
  if (!isJsonObject(json)) return "expected a JSON object";
  const status = toOutcome(json.status);
  if (!status) {
    return `expected a verdict with a "status", got ${writeJson(json.status ?? null).slice(0, 40)}`;
  }
  if ((integer(json.schema_version) ?? RECORD_VERSION) !== RECORD_VERSION) {
    return `this release reads records of version ${RECORD_VERSION}; upgrade it`;
  }
  const verdict = isJsonObject(json.verdict) ? json.verdict : json;
  const taskId = label(json.task_id);
  const earlier = isJsonObject(json.replaces) ? json.replaces : undefined;
  const replaced = toOutcome(earlier?.status);
  const [diagnostic] = Array.isArray(verdict.diagnostics) ? verdict.diagnostics : [];
  return {
    line,
    id: label(json.id) ?? `line ${line}`,
    taskKey: text(json.specification_digest) ?? taskId ?? `${UNNAMED}${line}`,
    taskId,
    order: integer(json.rollout) ?? line,
    family: label(json.family) ?? taskId?.match(/^spec_(.+)_[0-9a-f]{12}$/)?.[1] ?? null,
    level: integer(json.level) ?? null,
    status,
    reason: text(json.reason) ?? "unknown",
    detail:
      status === "truncated"
        ? CUT_OFF
        : text(isJsonObject(json.failure) ? json.failure.message : diagnostic),
    checkMs: integer(verdict.checker_invocations) ? number(verdict.duration_ms) : undefined,
    prompt: text(json.prompt),
    response: text(json.response),
    replaces: replaced && { status: replaced, reason: text(earlier?.reason) ?? "unknown" },
  };
}

/** Starts the key of a row that names no task, and so can be paired with nothing. */
export const UNNAMED = "\0";

function toOutcome(json: Json | undefined): Outcome | undefined {
  return OUTCOMES.find((outcome) => outcome === json);
}

function text(json: Json | undefined): string | undefined {
  return typeof json === "string" ? json : undefined;
}

function label(json: Json | undefined): string | undefined {
  return json === undefined || json === null ? undefined : (text(json) ?? writeJson(json));
}

function number(json: Json | undefined): number | undefined {
  const value = typeof json === "number" ? json : Number(label(json) || NaN);
  return Number.isFinite(value) ? value : undefined;
}

function integer(json: Json | undefined): number | undefined {
  const value = number(json);
  return Number.isInteger(value) ? value : undefined;
}
