import { compileObligation } from "@mathcheck/engine";
import { expect, test } from "vitest";

import { privateMemory } from "../../../tooling/benchmark/src/memory.ts";
import { ACCEPTED, checkerForTest, until } from "./support.ts";

const listsUpTo = compileObligation(
  { answer: [{ require: "len([[i] for i in range(answer)]) == answer", otherwise: "too few" }] },
  [{ name: "answer", lengths: [] }],
);

test("a worker gives back the memory of a large check", async () => {
  const checker = checkerForTest({ workers: 1 });
  await checker.check(listsUpTo, [1]);
  const [{ pid }] = checker.status().workers;
  const before = privateMemory(pid);
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, privateMemory(pid))), 5);
  const outcome = await checker.check(listsUpTo, [1_000_000]).finally(() => clearInterval(watch));
  expect(outcome).toEqual(ACCEPTED);
  expect(peak - before).toBeGreaterThan(50);
  await until(() => privateMemory(pid) - before < 20);
});
