import fc from "fast-check";
import { expect } from "vitest";
import { agrees } from "../../../src/index.ts";
import { leanEnvironment, respond } from "../../support.ts";

export const ACCEPTED = "checked_success";
export const REJECTED = "mathematical_rejection";
export const MALFORMED = "invalid_input";
const UNSUPPORTED = "unsupported_task";
export const HUGE = 10n ** 999n;

export function judging(options = {}) {
  const environment = leanEnvironment(options);
  const verdict = (specification, answer) =>
    environment.verify({ specification, response: respond(answer) });
  const status = async (specification, answer) => (await verdict(specification, answer)).status;

  /** The diagnostics of a task that must be refused. */
  async function refusal(specification, answer) {
    const { status, diagnostics } = await verdict(specification, answer);
    expect(status).toBe(UNSUPPORTED);
    return diagnostics.join(" ");
  }

  async function expectSolved(specification) {
    const { response } = environment.reference(specification);
    expect((await environment.verify({ specification, response })).status).toBe(ACCEPTED);
  }

  async function expectControlsAgree(specification) {
    const controls = environment.reference(specification).controls();
    expect(controls[0]?.control).toBe("correct");
    const verdicts = await Promise.all(
      controls.map(({ response }) => environment.verify({ specification, response })),
    );
    expect(controls.filter((control, i) => !agrees(control, verdicts[i]))).toEqual([]);
  }

  /**
   * `enumerate` lists candidates, among them a right one if there is any, each as
   * `[answer, isRight]`. Lean and the reference must both say the same of each.
   */
  function expectBruteForceAgrees(specifications, enumerate) {
    const property = fc.asyncProperty(specifications, async (specification) => {
      const candidates = enumerate(specification);
      const reference = environment.reference(specification);
      const isAnswerable = candidates.some(([, isRight]) => isRight);
      const statuses = await Promise.all(candidates.map(([a]) => status(specification, a)));
      candidates.forEach(([answer, isRight], i) => {
        const expected = isRight ? ACCEPTED : isAnswerable ? REJECTED : UNSUPPORTED;
        expect(statuses[i], respond(answer)).toBe(expected);
        expect(reference.accepts(respond(answer)), respond(answer)).toBe(isRight);
      });
      if (isAnswerable) await expectControlsAgree(specification);
      else expect(reference.response).toBeUndefined();
    });
    return fc.assert(property, { numRuns: 40 });
  }

  return {
    environment,
    status,
    refusal,
    expectSolved,
    expectControlsAgree,
    expectBruteForceAgrees,
  };
}

export const range = (size) => [...Array(size).keys()];
export const sum = (terms) => terms.reduce((a, b) => a + b, 0);
export const below = (size) => fc.nat(size - 1);

/** Every list that takes one item from each of `choices`. */
export const product = (choices) =>
  choices.reduce((lists, items) => lists.flatMap((list) => items.map((x) => [...list, x])), [[]]);

export const subsets = (items) =>
  product(items.map((x) => [[], [x]])).map((parts) => parts.flat(1));

/** Every list of `length` numbers below `size`. */
export const words = (length, size) => product(Array(length).fill(range(size)));

export const isDistinct = (items) => new Set(items).size === items.length;
