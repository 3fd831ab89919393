import fc from "fast-check";
import { expect } from "vitest";
import { agrees } from "../../../src/index.ts";
import { leanEnvironment, respond } from "../../support.ts";

export const ACCEPTED = "checked_success";
export const REJECTED = "mathematical_rejection";
export const HUGE = 10n ** 1000n - 1n;

/** Ways to put one kind of task to real Lean. `candidate` gives any well-formed answer. */
export function examiner(kind, candidate) {
  const environment = leanEnvironment();
  const verify = (fields, answer) =>
    environment.verify({ specification: { kind, ...fields }, response: respond(answer) });

  async function compare(fields) {
    const specification = { kind, ...fields };
    const controls = environment.reference(specification).controls();
    if (controls.length === 0) {
      expect((await verify(fields, candidate(fields))).reason).toBe("no_admissible_answer");
    }
    const verdicts = await Promise.all(
      controls.map(({ response }) => environment.verify({ specification, response })),
    );
    expect(controls.filter((control, i) => !agrees(control, verdicts[i]))).toEqual([]);
    return controls.length > 0;
  }

  return {
    prompt: (fields) => environment.task({ kind, ...fields }).prompt,

    /** Lean's status, which the reference solver must have predicted. */
    async status(fields, answer) {
      const { status } = await verify(fields, answer);
      const reference = environment.reference({ kind, ...fields });
      expect(reference.accepts(respond(answer))).toBe(status === ACCEPTED);
      return status;
    },

    /** Why the task is unsupported. */
    async fault(fields, answer = candidate(fields)) {
      const { status, diagnostics } = await verify(fields, answer);
      expect(status).toBe("unsupported_task");
      return diagnostics.join();
    },

    async expectSolved(fields) {
      expect(await compare(fields)).toBe(true);
    },

    /** Lean and the solver agree on which tasks have an answer, and on every control. */
    async expectAgreement(arbitrary, numRuns = 100) {
      let solved = 0;
      const property = fc.asyncProperty(arbitrary, async (fields) => {
        solved += Number(await compare(fields));
      });
      await fc.assert(property, { numRuns });
      expect(solved).toBeGreaterThan(numRuns / 10);
    },
  };
}

export function integers(min, max) {
  return fc.integer({ min, max });
}

export function lists(item, minLength, maxLength = minLength) {
  return fc.array(item, { minLength, maxLength, size: "max" });
}

export function listOf(length, item) {
  return Array.from({ length }, (_, i) => item(i));
}

/** Fractions of 1000 digits whose denominators have almost nothing in common. */
export function hugeFractions(length) {
  return listOf(length, (i) => `${HUGE}/${HUGE - BigInt(i + 1)}`);
}
