import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ACCEPTED,
  axis,
  boxes,
  conditions,
  judge,
  MALFORMED,
  numbers,
  REJECTED,
} from "./support.ts";

const { environment, status, refusal, expectAgreement } = judge();
const narrow = judge({ limits: { certificateItems: 2 } });

// The maximum, 6, is at (-3, -2), (-2, -3) and (2, 3). It is also reached at (3, 2), past a stop.
const product = {
  kind: "optimize",
  goal: "maximize",
  objective: "x*y",
  constraint: "abs(x + y) <= 5 and x != -1",
  variables: [axis("x", -6, 3), axis("y", -6, 4)],
};
const [A, B, C] = [
  [-3, -2],
  [-2, -3],
  [2, 3],
];
const line = { ...product, goal: "minimize", variables: [axis("x", -2, 3)] };

test.each([
  ["any", 6, [A], ACCEPTED],
  ["any", 6, [C], ACCEPTED],
  ["any", 6, [[3, 2]], REJECTED],
  ["any", 6, [[-1, -6]], REJECTED],
  ["any", 6, [[1, 1]], REJECTED],
  ["any", 4, [[2, 2]], REJECTED],
  ["any", 7, [A], REJECTED],
  ["any", 6, [[10n ** 999n, 0]], REJECTED],
  ["any", 6, [], MALFORMED],
  ["any", 6, [A, B], MALFORMED],
  ["least", 6, [A], ACCEPTED],
  ["least", 6, [B], REJECTED],
  ["least", 6, [A, B], MALFORMED],
  ["all", 6, [A, B, C], ACCEPTED],
  ["all", 6, [A, B], REJECTED],
  ["all", 6, [], REJECTED],
  ["all", 5, [A, B, C], REJECTED],
  ["all", 6, [A, B, C, [3, 2]], REJECTED],
  ["all", 6, [B, A, C], MALFORMED],
  ["all", 6, [A, A, B, C], MALFORMED],
])("with ties %s, the claim of %i at %o is %s", async (ties, answer, points, expected) => {
  expect(await status({ ...product, ties }, { answer, points })).toBe(expected);
});

describe.each(["any", "least", "all"])("with ties %s", (ties) => {
  const task = (objective, constraint) => ({ ...line, ties, objective, constraint });
  const claim = { answer: -4, points: [[-1]] };

  test("the objective is evaluated only where the constraint holds", async () => {
    expect(await status(task("4 / x", "x != 0"), claim)).toBe(ACCEPTED);
    expect(await status(task("4 / x", "x != 0"), { ...claim, points: [[0]] })).toBe(REJECTED);
  });

  test("values other than the optimum may be fractions", async () => {
    expect(await status(task("abs(x + 1) / 3 - 4", "True"), claim)).toBe(ACCEPTED);
  });

  test.each([
    ["x", "x > 2", /no point meets/],
    ["x / 3", "True", /not an integer/],
    ["10**1000 + x*x", "True", /too many to submit/],
    ["4 / x", "True", /undefined/],
    ["x", "4 // (x - 2) < 9", /undefined/],
    ["x < 1", "True", /objective, column/],
    ["x", "x", /constraint, column/],
  ])("%s where %s is the task's fault", async (objective, constraint, problem) => {
    expect(await refusal(task(objective, constraint), claim)).toMatch(problem);
  });

  test("Lean and the reference solver agree on random problems", () =>
    fc.assert(
      fc.asyncProperty(
        fc.record({
          goal: fc.constantFrom("minimize", "maximize"),
          objective: numbers("p", "q"),
          constraint: conditions("p", "q"),
          variables: boxes("p", "q"),
        }),
        (fields) =>
          expectAgreement({ kind: "optimize", ties, ...fields }, { answer: 0, points: [[0, 0]] }),
      ),
      { numRuns: 60 },
    ));
});

test("too many ties to submit are the task's fault only when all are asked for", async () => {
  const claim = { answer: 6, points: [A] };
  expect(await narrow.refusal({ ...product, ties: "all" }, claim)).toMatch(/too many to submit/);
  expect(await narrow.status({ ...product, ties: "least" }, claim)).toBe(ACCEPTED);
});

test("the tie policy must be stated", async () => {
  expect(await refusal(product, { answer: 6, points: [A] })).toMatch(/ties/);
});

test("controls try each shortcut, and the solver accepts any tie", () => {
  const controls = environment.reference({ ...product, ties: "any" }).controls();
  const accepted = Object.fromEntries(controls.map((c) => [c.control, c.reference_accepted]));
  expect(accepted).toMatchObject({
    correct: true,
    last_tie_alone: true,
    feasible_not_optimal: false,
    constraint_ignored: false,
    right_value_wrong_point: false,
  });
});
