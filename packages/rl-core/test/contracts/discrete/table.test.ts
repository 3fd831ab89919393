import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ACCEPTED,
  below,
  HUGE,
  judging,
  MALFORMED,
  range,
  REJECTED,
  sum,
  words,
} from "./judging.ts";

const { environment, status, refusal, expectBruteForceAgrees } = judging();
const limited = judging({ limits: { responseBytes: 200 } });
const table = (border, rule, more = {}) => ({
  kind: "table",
  rows: 2,
  columns: 3,
  border,
  rule,
  ...more,
});
const paths = table("1", "T[i-1][j] + T[i][j-1]");
const grid = (side, entry) => range(side).map((i) => range(side).map((j) => entry(i, j)));

test("every entry counts, not only the last", async () => {
  expect(
    await status(paths, {
      answer: [
        [1, 1, 1],
        [1, 2, 3],
      ],
    }),
  ).toBe(ACCEPTED);
  expect(
    await status(paths, {
      answer: [
        [1, 1, 1],
        [1, HUGE, 3],
      ],
    }),
  ).toBe(REJECTED);
  expect(
    await status(paths, {
      answer: [
        [1, 1],
        [1, 2],
        [1, 3],
      ],
    }),
  ).toBe(MALFORMED);
});

test("data may have the names of the checker's own values", async () => {
  const clashing = table("rows", "filled[j] + answer", {
    data: { rows: 7, filled: [1, 2, 3], answer: 10 },
  });
  expect(
    await status(clashing, {
      answer: [
        [7, 7, 7],
        [7, 12, 13],
      ],
    }),
  ).toBe(ACCEPTED);
});

test("T holds just the entries so far, and the prompt says so where it matters", async () => {
  const counting = table("len(T)", "len(T[i]) + 10 * len(T[0])");
  expect(
    await status(counting, {
      answer: [
        [1, 1, 1],
        [2, 31, 32],
      ],
    }),
  ).toBe(ACCEPTED);
  expect(environment.task(counting).prompt).toContain("only the entries before");
  expect(environment.task(paths).prompt).not.toContain("only the entries before");
});

test.each([
  [table("1", "T[i][j]"), "undefined"],
  [table("T[i-1][j]", "1"), "undefined"],
  [table("1", "1/2"), "fraction"],
  [table("1", "T[i-1]"), "expected a number"],
  [table("1", "10**1000"), "more than 1000 digits"],
  [table("1", "1", { data: { T: 1 } }), "already taken"],
  [table("1", "1", { rows: 101 }), "rows"],
])("blames the task: %j", async (specification, cause) => {
  const answer = Array(specification.rows).fill(range(specification.columns));
  expect(await refusal(specification, { answer })).toContain(cause);
});

test("entries that would not fit in a response are the task's fault", async () => {
  const answer = [range(3), range(3)];
  expect(await limited.refusal(table("1", "10**100"), { answer })).toContain("more than 200 bytes");
});

test("the largest table is accepted", async () => {
  const largest = table("i + j", "T[i-1][j-1] + 2", { rows: 100, columns: 100 });
  expect(await status(largest, { answer: grid(100, (i, j) => i + j) })).toBe(ACCEPTED);
});

const three = (item) => fc.array(item, { minLength: 3, maxLength: 3 });

test("a table of cheapest paths agrees with trying every path", () =>
  expectBruteForceAgrees(
    three(three(below(10))).map((c) =>
      table(
        "c[i][j] + (T[i-1][0] if i > 0 else T[0][j-1] if j > 0 else 0)",
        "c[i][j] + min(T[i-1][j], T[i][j-1])",
        { rows: 3, data: { c } },
      ),
    ),
    ({ data: { c } }) => {
      const cost = (downs) =>
        sum(
          range(downs.length + 1).map((k) => {
            const i = sum(downs.slice(0, k));
            return c[i][k - i];
          }),
        );
      const best = (i, j) =>
        Math.min(
          ...words(i + j, 2)
            .filter((downs) => sum(downs) === i)
            .map(cost),
        );
      return range(10).map((wrong) => [
        { answer: grid(3, (i, j) => best(i, j) + (3 * i + j === wrong)) },
        wrong === 9,
      ]);
    },
  ));
