import { spawn } from "node:child_process";
import { once } from "node:events";
import { sha256 } from "@mathcheck/rl-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { faultsOf, memoryTrend } from "../benchmark/src/soak/audit.ts";
import { Descendants } from "../benchmark/src/soak/processes.ts";
import { traffic } from "../benchmark/src/soak/traffic.ts";

const rows = [...traffic("test", 2000, 1000)];
const expected = rows.map(({ id, response, allowed: [status = "operational_error"] }) => ({
  id,
  status,
  reward: status === "checked_success" ? (1 as const) : (0 as const),
  reason: "",
  submission_digest: sha256(response),
}));
const changed = (status: string, changes: object) => {
  const at = expected.findIndex((verdict) => verdict.status === status);
  return expected.map((verdict, index) => (index === at ? { ...verdict, ...changes } : verdict));
};

test("the soak's rows are all different, and of every status that a working service gives", () => {
  expect(new Set(rows.map((row) => row.specification + row.response)).size).toBe(2000);
  expect(new Set(expected.map(({ status }) => status)).size).toBe(4);
  expect(faultsOf(rows, expected)).toEqual([]);
});

test.each([
  ["a false reward", changed("mathematical_rejection", { status: "checked_success", reward: 1 })],
  ["a reward withheld", changed("checked_success", { reward: 0 })],
  ["an undecided row", changed("mathematical_rejection", { status: "operational_error" })],
  ["another response's verdict", changed("checked_success", { submission_digest: sha256("") })],
  ["a lost row", expected.slice(0, -1)],
  ["another order", expected.toReversed()],
])("the soak notices %s", (_, verdicts) => {
  expect(faultsOf(rows, verdicts)).not.toEqual([]);
});

test("the soak tells a leak from a warm-up or a spike", () => {
  const grows = (at: (index: number) => number) =>
    memoryTrend([...Array(20).keys()].map(at), 1.1).grows;
  expect(grows((index) => 100 + 2 * index)).toBe(true);
  expect(grows((index) => (index === 18 ? 900 : Math.min(100, 20 * index)))).toBe(false);
});

test("the soak notices a process that outlives its parent", async () => {
  const parent = spawn("sh", ["-c", "sleep 600 & echo $!; wait"]);
  const orphan = Number((await once(parent.stdout, "data"))[0]);
  const descendants = new Descendants(parent.pid as number);
  onTestFinished(() => descendants.killAll());
  descendants.look();
  parent.kill("SIGKILL");
  await once(parent, "exit");
  expect(descendants.alive()).toEqual([orphan]);
  descendants.killAll();
  await vi.waitUntil(() => descendants.alive().length === 0, { timeout: 60_000 });
});
