import { createChecker } from "@mathcheck/runner";
import { afterAll } from "vitest";

export { ACCEPTED } from "../support.ts";

export const stopped = (part, cause, step = 0) => ({ kind: "stopped", part, step, cause });

/** One worker, closed when the file's tests end. */
export function useChecker(backend: "resident" | "oneshot") {
  const checker = createChecker({ backend, workers: 1 });
  afterAll(() => checker.close());
  return checker;
}
