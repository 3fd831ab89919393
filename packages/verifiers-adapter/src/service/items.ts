import { type Json, JsonError, type RolloutRow, type z } from "@mathcheck/rl-core";
import { createScanner } from "jsonc-parser";
import { tryJson } from "../json.ts";
import { readTrainerRow, type TaskIndex } from "../scoring.ts";
import { expectJson, expectShape } from "./body.ts";
import { batchEnvelope } from "./schemas.ts";

/** Reads `{"items": […]}`, but not yet its items. */
export function readBatch(body: string): z.infer<typeof batchEnvelope> {
  const json = tryJson(body);
  return expectShape(batchEnvelope, json instanceof JsonError ? salvage(body, json) : json);
}

/** An item is a row, or the text of one: a line of a rollout file. */
export function readItem(item: unknown, tasks: TaskIndex | undefined): RolloutRow {
  const json = typeof item === "string" ? tryJson(item.trim()) : item;
  if (json instanceof JsonError) return { labels: {}, problem: `it is not JSON: ${json.message}` };
  return readTrainerRow(json, tasks);
}

/** A repeated key or deep nesting spoils only its own row, so the rows are then read one by one. */
function salvage(body: string, error: JsonError): Json {
  try {
    JSON.parse(body);
  } catch {
    return expectJson(error);
  }
  return expectJson(tryJson(quoteRows(body)));
}

/** Replaces each object two levels down in well-formed JSON with a string of its text. */
function quoteRows(body: string): string {
  const scanner = createScanner(body, true);
  let quoted = "";
  let copied = 0;
  let depth = 0;
  while (scanner.getPosition() < body.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const token = body[offset];
    if ((token === "{" || token === "[") && ++depth === 3) {
      quoted += body.slice(copied, offset);
      copied = offset;
    } else if ((token === "}" || token === "]") && depth-- === 3) {
      quoted += JSON.stringify(body.slice(copied, offset + 1));
      copied = offset + 1;
    }
  }
  return quoted + body.slice(copied);
}
