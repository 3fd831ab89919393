import { emitDefinitions, emitTheorem } from "@mathcheck/engine";
import { expect, onTestFinished, test } from "vitest";

import { WorkerProcess } from "../src/backends/process.ts";
import { ACCEPTED, equalTo, installation, REJECTED } from "./support.ts";

/** Puts a wrong answer to a one-shot worker, and then `theorem`. */
async function submit(theorem) {
  const worker = new WorkerProcess(installation(), "oneshot", 2048);
  onTestFinished(() => worker.kill());
  await worker.ready;
  const ask = (text, opening) =>
    worker.ask({ text, opening, maxBytes: 100, allowanceMs: () => 60_000 });
  expect(await ask(emitDefinitions(equalTo(1), [2]), "outcome ")).toBe("a0f");
  return ask(theorem, "proved ");
}

const CLAIM = "obligation.Establishes answer (.stopped .answer 0 .false)";

test("the worker accepts the emitted theorem", async () => {
  expect(await submit(emitTheorem(REJECTED))).toBe("a0f");
});

test.each([
  ["a false theorem", emitTheorem(ACCEPTED), /error/],
  ["no theorem", "", /not a theorem/],
  ["an axiom", `axiom verdict : ${CLAIM}`, /not a theorem/],
  ["sorry", `theorem verdict : ${CLAIM} := sorry`, /sorryAx/],
  [
    "an axiom of the file's own",
    `axiom given : ${CLAIM}\ntheorem verdict : ${CLAIM} := given`,
    /given/,
  ],
  [
    "a theorem about something else",
    "theorem verdict : 1 + 1 = 2 := by native_decide",
    /not about/,
  ],
  [
    "a theorem of another outcome",
    `axiom fake._native.ax : false = true
     theorem verdict : obligation.Establishes answer .accepted := absurd fake._native.ax (by decide)`,
    /Expected a verdict of a0f/,
  ],
])("the worker refuses %s", async (_, theorem, message) => {
  await expect(submit(theorem)).rejects.toThrow(message);
});
