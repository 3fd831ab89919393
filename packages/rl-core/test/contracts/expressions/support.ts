import fc from "fast-check";
import { expect } from "vitest";
import { agrees } from "../../../src/index.ts";
import { leanEnvironment, respond } from "../../support.ts";

export const ACCEPTED = "checked_success";
export const REJECTED = "mathematical_rejection";
export const MALFORMED = "invalid_input";
export const UNSUPPORTED = "unsupported_task";

/** Real Lean, with short ways to ask for a verdict and to compare it with the reference solver. */
export function judge(options = {}) {
  const environment = leanEnvironment(options);
  const verdict = (specification, answer) =>
    environment.verify({ specification, response: respond(answer) });
  return {
    environment,
    verdict,
    status: async (specification, answer) => (await verdict(specification, answer)).status,
    /** The diagnostics of a verdict that blames the task. */
    async refusal(specification, answer) {
      const { status, diagnostics } = await verdict(specification, answer);
      expect(status).toBe(UNSUPPORTED);
      return diagnostics.join("\n");
    },
    /** Lean agrees on every control, and blames the task when the solver finds no answer. */
    async expectAgreement(specification, wellFormed) {
      const controls = environment.reference(specification).controls();
      if (controls.length === 0) {
        expect((await verdict(specification, wellFormed)).status).toBe(UNSUPPORTED);
      }
      const verdicts = await Promise.all(
        controls.map(({ response }) => environment.verify({ specification, response })),
      );
      expect(controls.filter((control, i) => !agrees(control, verdicts[i]))).toEqual([]);
    },
  };
}

export function axis(name, start, stop) {
  return { name, start, stop };
}

/** Small ranges for these names, some empty and some negative. */
export function boxes(...names) {
  const range = fc.tuple(fc.integer({ min: -4, max: 3 }), fc.integer({ min: 0, max: 6 }));
  return fc.tuple(...names.map((name) => range.map(([at, size]) => axis(name, at, at + size))));
}

/** Small numeric expressions in these names, some fractional and some undefined in places. */
export function numbers(...names) {
  const leaf = fc.oneof(fc.constantFrom(...names), fc.nat(5).map(String));
  const joined = (operand) =>
    fc
      .tuple(operand, fc.constantFrom("+", "+", "-", "-", "*", "*", "//", "%", "/"), operand)
      .map((parts) => `(${parts.join(" ")})`);
  return joined(fc.oneof(leaf, joined(leaf)));
}

export function conditions(...names) {
  return fc
    .tuple(numbers(...names), fc.constantFrom("<", "<=", "==", "!=", ">"), fc.nat(4))
    .map((parts) => parts.join(" "));
}
