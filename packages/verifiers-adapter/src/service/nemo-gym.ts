import {
  type Json,
  type JsonObject,
  judgesModel,
  type RolloutRow,
  type Verdict,
  writeJson,
  type z,
} from "@mathcheck/rl-core";
import { describeFailure, readTrainerRow, type TaskIndex } from "../scoring.ts";
import { expectShape } from "./body.ts";
import { refusal } from "./refusal.ts";
import { gymRequest } from "./schemas.ts";

type Output = z.infer<typeof gymRequest>["response"]["output"];

/** Reads NeMo Gym's request: a dataset row, with the model's `response` in the Responses API's form. */
export function readGymRow(json: Json, tasks: TaskIndex | undefined): RolloutRow {
  const { verifier_metadata, response, ...row } = expectShape(gymRequest, json);
  return readTrainerRow(
    { ...verifier_metadata, ...row, response: replyOf(response.output) },
    tasks,
  );
}

/** NeMo Gym trains on any reward that it gets, so a verdict that is not about the model has none. */
export function writeGymReply(request: Json, verdict: Verdict): string {
  if (!judgesModel(verdict)) {
    const status = verdict.status === "unsupported_task" ? 422 : 503;
    throw refusal(status, verdict.status, describeFailure(verdict));
  }
  return writeJson({ ...(request as JsonObject), reward: verdict.reward, mathcheck: verdict });
}

/** What the assistant said, without its reasoning items and tool calls. */
function replyOf(output: Output): string {
  return output
    .filter(
      ({ type = "message", role = "assistant" }) => type === "message" && role === "assistant",
    )
    .flatMap(({ content }) => (Array.isArray(content) ? content.map(({ text }) => text) : content))
    .join("");
}
