import fc from "fast-check";
import { expect, test } from "vitest";
import { ACCEPTED, axis, boxes, conditions, judge, MALFORMED, REJECTED } from "./support.ts";

const { environment, status, refusal, expectAgreement } = judge();
const narrow = judge({ limits: { certificateItems: 3 } });

const circle = {
  kind: "count_tuples",
  expression: "b*b + a*a == 25 and c == a - b",
  variables: [axis("b", -4, 0), axis("a", -3, 4), axis("c", 0, 8)],
};
const FIRST = [-4, -3, 1];
const SECOND = [-4, 3, 7];
const NONE = { answer: 0, tuples: [] };

test.each([
  ["the whole relation, in the variables' order", 2, [FIRST, SECOND], ACCEPTED],
  ["a part of it", 1, [FIRST], REJECTED],
  ["the right count with a short list", 2, [FIRST], REJECTED],
  ["the right list with a wrong count", 3, [FIRST, SECOND], REJECTED],
  ["a solution that lies at a stop", 3, [FIRST, SECOND, [-3, 4, 7]], REJECTED],
  ["an unsorted list", 2, [SECOND, FIRST], MALFORMED],
  ["a repeated tuple", 2, [FIRST, FIRST], MALFORMED],
  ["a short tuple", 1, [[-4, -3]], MALFORMED],
])("judges %s", async (_, answer, tuples, expected) => {
  expect(await status(circle, { answer, tuples })).toBe(expected);
});

test("an empty range has the empty relation", async () => {
  const empty = { ...circle, variables: circle.variables.with(2, axis("c", 1, 1)) };
  expect(await status(empty, NONE)).toBe(ACCEPTED);
});

test("an empty range spares a walk of the others, however long", async () => {
  const variables = [axis("b", 0, 1e12), axis("a", 0, 1e12), axis("c", 1, 1)];
  const empty = { ...circle, variables };
  expect(await status(empty, NONE)).toBe(ACCEPTED);
  expect(environment.reference(empty).response).toContain('"tuples": []');
});

test("variables may have the names that the obligation uses", async () => {
  const variables = ["v1", "answer", "stop0"].map((name) => axis(name, 0, 3));
  const specification = { ...circle, expression: "v1 > answer > stop0", variables };
  expect(await status(specification, { answer: 1, tuples: [[2, 1, 0]] })).toBe(ACCEPTED);
});

test.each([
  [[], /at least one variable/],
  [Array.from({ length: 33 }, (_, i) => axis(`x${i}`, 0, 1)), /at most 32 variables/],
  [[axis("a", 0, 2), axis("a", 0, 2)], /"a" is already taken/],
  [[axis("for", 0, 2)], /found "for"/],
  [[axis("a b", 0, 2)], /found "a b"/],
  [[axis("", 0, 2)], /found ""/],
  [[axis("a", 3, 2)], /after its stop/],
  [[axis("a", -(10 ** 13), 1 - 10 ** 13)], /\(bound\)/],
  [[axis("a", 0, 10 ** 4), axis("b", 0, 10 ** 4)], /domainPoints/],
  [[{ ...axis("a", 0, 2), step: 2 }], /unknown field "step"/],
])("refuses malformed variables (%#)", async (variables, problem) => {
  expect(await refusal({ ...circle, expression: "True", variables }, NONE)).toMatch(problem);
});

test("a condition that is undefined at one point is the task's fault", async () => {
  expect(await refusal({ ...circle, expression: "1 // a == 9" }, NONE)).toMatch(/undefined/);
});

test("a relation is admissible up to the limit on a certificate, and no further", async () => {
  const below = (n) => ({ ...circle, expression: `a < ${n}`, variables: [axis("a", 0, 9)] });
  const answer = { answer: 3, tuples: [[0], [1], [2]] };
  expect(await narrow.status(below(3), answer)).toBe(ACCEPTED);
  expect(await narrow.refusal(below(4), answer)).toMatch(/too many to submit/);
});

test("the prompt gives the ranges and the order of coordinates", () => {
  const { prompt } = environment.task(circle);
  expect(prompt).toContain("(b, a, c) with -4 <= b < 0 and -3 <= a < 4 and 0 <= c < 8");
  expect(prompt).toContain('"tuples": [[<b>, <a>, <c>], ...]');
});

test("Lean and the reference solver agree on random relations", () =>
  fc.assert(
    fc.asyncProperty(conditions("p", "q", "r"), boxes("p", "q", "r"), (expression, variables) =>
      expectAgreement({ kind: "count_tuples", expression, variables }, NONE),
    ),
  ));
