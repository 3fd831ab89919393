import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ACCEPTED,
  conditions,
  judge,
  MALFORMED,
  numbers,
  REJECTED,
  UNSUPPORTED,
} from "./support.ts";

const { status, expectAgreement } = judge();

const over = (kind, expression, start, stop, rest = {}) => ({
  kind,
  expression,
  start,
  stop,
  ...rest,
});
const value = (expression, answer_type) => ({ kind: "evaluate", expression, answer_type });
const orNone = { allow_none: true };

test.each([
  [value("-7 // 2", "integer"), -4, ACCEPTED],
  [value("-7 // 2", "natural"), 4, UNSUPPORTED],
  [value("-7 / 2", "integer"), -3, UNSUPPORTED],
  [value("-7 / 2", "rational"), "-14/4", ACCEPTED],
  [value("-7 / 2", "rational"), "7/-2", MALFORMED],
  [value("-7 / 2", "rational"), -3, REJECTED],
  [value("10**1000 - 1", "natural"), 10n ** 1000n - 1n, ACCEPTED],
  [value("10**1000", "natural"), 1, UNSUPPORTED],
  [over("sum", "x", 3, 5), 7, ACCEPTED],
  [over("sum", "x", 3, 5), 12, REJECTED],
  [over("sum", "1 // 0", 3, 3), 0, ACCEPTED],
  [over("sum", "1 / x", 1, 4, { answer_type: "rational" }), "11/6", ACCEPTED],
  [over("sum", "1 / x", 0, 4, { answer_type: "rational" }), "11/6", UNSUPPORTED],
  [over("count", "x % 5 == 0", 5, 10), 1, ACCEPTED],
  [over("count", "x % 5 == 0", 5, 10), 2, REJECTED],
  [over("minimum", "x % 5 == 0", 5, 11), 5, ACCEPTED],
  [over("minimum", "x % 5 == 0", 5, 11), 10, REJECTED],
  [over("minimum", "x % 5 == 0", 5, 11), 0, REJECTED],
  [over("minimum", "x % 5 == 0", 5, 11), null, MALFORMED],
  [over("minimum", "x % 5 == 0", 6, 10), 10, UNSUPPORTED],
  [over("minimum", "x % 5 == 0", 6, 10, orNone), null, ACCEPTED],
  [over("minimum", "x % 5 == 0", 6, 10, orNone), 10, REJECTED],
  [over("minimum", "x % 5 == 0", 6, 11, orNone), null, REJECTED],
  [over("minimum", "x % 5 == 0", 6, 6, orNone), null, UNSUPPORTED],
])("%o with the answer %o is %s", async (specification, answer, expected) => {
  expect(await status(specification, { answer })).toBe(expected);
});

const answerTypes = fc.constantFrom("natural", "integer", "rational");
const range = { start: fc.nat(3), stop: fc.integer({ min: 4, max: 9 }) };
const rectangle = {
  x_start: fc.nat(2),
  x_stop: range.stop,
  y_start: fc.nat(4),
  y_stop: range.stop,
};

test.each([
  ["evaluate", { expression: numbers("7"), answer_type: answerTypes }, {}],
  ["sum", { expression: numbers("x"), ...range, answer_type: answerTypes }, {}],
  ["count", { expression: conditions("x"), ...range }, {}],
  ["minimum", { expression: conditions("x"), ...range, allow_none: fc.boolean() }, {}],
  ["count_pairs", { expression: conditions("x", "y"), ...rectangle }, { pairs: [] }],
])("Lean and the reference solver agree on random tasks of kind %s", (kind, fields, rest) =>
  fc.assert(
    fc.asyncProperty(fc.record(fields), (drawn) =>
      expectAgreement({ kind, ...drawn }, { answer: 0, ...rest }),
    ),
    { numRuns: 60 },
  ),
);
