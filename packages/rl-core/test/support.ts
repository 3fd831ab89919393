import { createChecker } from "@mathcheck/runner";
import { afterAll } from "vitest";
import { createEnvironment, writeJson } from "../src/index.ts";

/** An environment on real Lean in the real sandbox, closed when the test file ends. */
export function leanEnvironment(options = {}, backend = "resident") {
  const checker = createChecker({ backend });
  afterAll(() => checker.close());
  return createEnvironment({ checker, ...options });
}

/** A well-formed response that submits `answer`, which may hold bigints. */
export function respond(answer) {
  return "```json\n" + writeJson(answer) + "\n```";
}
