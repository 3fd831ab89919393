import {
  type Json,
  type JsonObject,
  judgesModel,
  type RolloutRow,
  type Verdict,
  writeJson,
  type z,
} from "@mathcheck/rl-core";
import type { MiddlewareHandler } from "hono";
import { setCookie } from "hono/cookie";
import { describeFailure, readTrainerRow, type TaskIndex } from "../scoring.ts";
import { expectShape, jsonOf } from "./body.ts";
import { refusal } from "./refusal.ts";
import { gymRequest, gymSession } from "./schemas.ts";

type Output = z.infer<typeof gymRequest>["response"]["output"];

/** No session is kept. An agent's own `/run` names none, and an environment server wants its id back. */
export function echoSession(body: Buffer): string {
  return JSON.stringify(body.length === 0 ? {} : expectShape(gymSession, jsonOf(body)));
}

/** An environment server gives up on an episode whose seed sets no cookie. It is never read here. */
export const setSessionCookie: MiddlewareHandler = async (context, next) => {
  await next();
  setCookie(context, "mathcheck_session", "stateless");
};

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
