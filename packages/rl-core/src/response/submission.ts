import type { Value } from "@mathcheck/engine";
import { isJsonObject, type Json, JsonError, quote, readJson } from "../json/read.ts";
import { writeJson } from "../json/write.ts";
import type { Limits } from "../limits.ts";
import { fence, fencedText, type Format } from "./fence.ts";
import { Malformed } from "./malformed.ts";
import { describeProgram, isProgramOutput, writeTable } from "./program.ts";
import type { Shape } from "./shape.ts";

/** The keys of the submitted object, and the shape of each. */
export type Submission = Readonly<Record<string, Shape>>;
export type Answer = Readonly<Record<string, Value>>;

/** Reads a model's response strictly. The answer's keys come in the submission's order. */
export function readAnswer(
  response: string,
  format: Format,
  submission: Submission,
  limits: Limits,
): Answer | Malformed {
  const text = fencedText(response, format, limits, "json");
  if (text instanceof Malformed) return text;
  try {
    return readObject(readJson(text), submission, limits);
  } catch (error) {
    if (error instanceof JsonError) return new Malformed(error.problem, error.message);
    throw error;
  }
}

/** A response that gives this answer, in either format. */
export function writeAnswer(answer: Answer, submission: Submission): string {
  if (isProgramOutput(submission)) return writeTable(answer);
  const members = Object.entries(submission).map(([key, shape]): [string, Json | undefined] => {
    const value = answer[key];
    return [key, value === undefined ? undefined : shape.write(value)];
  });
  return fence(writeJson(Object.fromEntries(members)));
}

/** The end of every prompt: how to respond. */
export function describeSubmission(submission: Submission, format: Format): string {
  if (isProgramOutput(submission)) return describeProgram(format);
  const members = Object.entries(submission).map(([key, { template }]) => `"${key}": ${template}`);
  const instruction =
    format === "strict"
      ? "Reply with exactly one JSON code block of this form, and nothing before or after it:"
      : "You may reason first. End your reply with its only JSON code block, of this form:";
  return `${instruction}\n${fence(`{${members.join(", ")}}`)}`;
}

function readObject(json: Json, submission: Submission, limits: Limits): Answer | Malformed {
  if (!isJsonObject(json)) return new Malformed("not_an_object", "expected a JSON object");
  for (const key in json) {
    if (!Object.hasOwn(submission, key)) {
      return new Malformed("unexpected_key", `the key ${quote(key)} is not asked for`);
    }
  }
  const answer: Record<string, Value> = {};
  for (const [key, shape] of Object.entries(submission)) {
    if (!Object.hasOwn(json, key)) return new Malformed("missing_key", `"${key}" is missing`);
    const value = shape.read(json[key] ?? null, limits);
    if (value instanceof Malformed) return value.inside(key);
    answer[key] = value;
  }
  return answer;
}
