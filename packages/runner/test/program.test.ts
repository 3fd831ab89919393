import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { expect, test } from "vitest";

import { LEAN_TACTICS, LEAN_TOKENS } from "../../engine/src/program/vocabulary.ts";
import { HEAD } from "../../engine/test/program/programs.ts";
import {
  ACCEPTED,
  checkerForTest,
  equalTo,
  folderWith,
  homeWithBubblewrap,
  installation,
  settle,
  temporaryFolder,
  until,
  workerIn,
} from "./support.ts";

const program = (source, rest = {}) => ({ source, count: 3, bits: 64, seconds: 10, ...rest });
const SQUARES = program(`${HEAD} n * n`);
const SQUARE_VALUES = { kind: "values", values: [0n, 1n, 4n] };
const ENDLESS = `${HEAD} Nat.fold (10 ^ 15) (fun _ _ total => total + 1) n`;

test("the allow-list's tables are those of the pinned Lean", () => {
  const folder = folderWith({
    "Tables.lean": `import Lean
      open Lean Parser
      unsafe def main : IO Unit := do
        initSearchPath (← getBuildDir)
        enableInitializersExecution
        let env ← importModules #[{ module := \`Init }] {} (loadExts := true)
        let some tactics := getParserCategory? env \`tactic | return
        let starts := tactics.tables.leadingTable.toList.map (·.1.toString (escape := false))
        IO.println (toJson [(getTokenTable env).values.toList, starts])`.replace(/^ {6}/gm, ""),
  });
  const lean = join(installation().toolchain.directory, "bin/lean");
  const [tokens, starts] = JSON.parse(execFileSync(lean, ["--run", join(folder, "Tables.lean")]));
  expect(LEAN_TOKENS).toEqual(new Set(tokens));
  const words = starts.filter((start) => !LEAN_TOKENS.has(start) && start !== "ident");
  expect(LEAN_TACTICS).toEqual(new Set(words));
});

test.each([
  ["an instance", `instance : Add Nat := ⟨Nat.mul⟩\n${HEAD} n + n`, /plain definitions/],
  ["an attribute", `def g (n : Nat) := 0\n@[implemented_by g] ${HEAD} n`, /plain definitions/],
  ["a # command", `#eval IO.sleep 999999\n${HEAD} n`, /plain definitions/],
  ["unsafe", `unsafe ${HEAD} n`, /safe and total/],
  ["a partial helper", `partial def g (n : Nat) : Nat := g n\n${HEAD} g n`, /uses g/],
  ["sorry", `${HEAD} sorry`, /axiom sorryAx/],
  ["native_decide", `${HEAD} [n][0]'(by have : 0 < 1 := (by native_decide); exact this)`, /axiom/],
  ["a function that waits", `${HEAD} dbgSleep 999999 fun _ => n`, /uses dbgSleep/],
])("Lean refuses %s by itself, with no allow-list in front", async (_, source, detail) => {
  expect(await checkerForTest().run(program(source))).toEqual({
    kind: "forbidden",
    detail: expect.stringMatching(detail),
  });
});

test("programs share the pool's places with checks, and closing waits for them", async () => {
  const checker = checkerForTest({ workers: 1 });
  let most = 0;
  const watch = setInterval(() => (most = Math.max(most, checker.status().workers.length)), 2);
  const results = [checker.run(SQUARES), checker.check(equalTo(1), [1]), checker.run(SQUARES)];
  await checker.close();
  clearInterval(watch);
  expect(checker.status().workers).toEqual([]);
  expect(await Promise.all(results)).toEqual([SQUARE_VALUES, ACCEPTED, SQUARE_VALUES]);
  expect(most).toBe(1);
  expect(await settle(checker.run(SQUARES))).toBe("checker_closed");
});

test("time in which a program gets no processor is not counted against it", async () => {
  const checker = checkerForTest();
  const source = `${HEAD} Nat.fold 200000 (fun _ _ total => total) (n * n)`;
  const result = checker.run(program(source, { seconds: 1 }));
  const leader = await workerIn(checker, "busy");
  const signal = (name) => {
    try {
      process.kill(-leader, name);
    } catch {
      // It has finished.
    }
  };
  // Each stop outlasts the limit, and some fall after the program's clock has started.
  do {
    signal("SIGSTOP");
    await setTimeout(1100);
    signal("SIGCONT");
  } while (!(await Promise.race([result, setTimeout(300)])));
  expect(await result).toEqual(SQUARE_VALUES);
});

test("a program whose process is killed from outside is run again", async () => {
  const checker = checkerForTest();
  const result = checker.run(SQUARES);
  process.kill(-(await workerIn(checker, "busy")), "SIGKILL");
  expect(await result).toEqual(SQUARE_VALUES);
});

test("kills from outside, even as the program runs, are never its fault", async () => {
  const checker = checkerForTest();
  const result = settle(checker.run(program(ENDLESS, { seconds: 600 })));
  const killed = new Set();
  while (killed.size < 8) {
    const { pid } = await until(() =>
      checker.status().workers.find(({ pid, state }) => state === "busy" && !killed.has(pid)),
    );
    killed.add(pid);
    if (killed.size === 8) await setTimeout(3000);
    process.kill(-pid, "SIGKILL");
  }
  expect(await result).toBe("checker_failed");
});

test.each([
  ["not_set_up", temporaryFolder],
  ["sandbox_unavailable", () => homeWithBubblewrap("exit 1")],
  [
    "checker_failed",
    () => homeWithBubblewrap('printf + >&3; echo "0 lean 4.33.0"; echo "1 ready"; exit 1'),
  ],
])("a failure before the program is read is %s", async (code, home) => {
  expect(await settle(checkerForTest({ home: home() }).run(SQUARES))).toBe(code);
});
