import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { respond } from "../../support.ts";
import { ACCEPTED, conditions, judge, MALFORMED, REJECTED } from "./support.ts";

const { environment, verdict, status, refusal, expectAgreement } = judge();

function puzzle(expression, shape = [], data = {}) {
  return { kind: "witness", expression, shape, data };
}

const pair = puzzle("w[answer[0]] * w[answer[1]] == n", [2], { w: [2, 5, 3, 9], n: 6 });

test.each([
  [[0, 2], ACCEPTED],
  [[2, 0], ACCEPTED],
  [[0, 1], REJECTED],
  [[0, 4], REJECTED],
  [[0, -2], REJECTED],
  [[0, 10n ** 999n], REJECTED],
  [[0], MALFORMED],
  [[0, 2, 1], MALFORMED],
  [[[0], [2]], MALFORMED],
  [0, MALFORMED],
])("the pair %o is %s", async (answer, expected) => {
  expect(await status(pair, { answer })).toBe(expected);
});

test("a matrix has rows first, and none may be ragged", async () => {
  const matrix = puzzle("answer[1][2] == m[1][0]", [2, 3], { m: [[], [-7]] });
  expect(
    await status(matrix, {
      answer: [
        [0, 0, 0],
        [0, 0, -7],
      ],
    }),
  ).toBe(ACCEPTED);
  expect(
    await status(matrix, {
      answer: [
        [0, 0],
        [0, 0, -7],
      ],
    }),
  ).toBe(MALFORMED);
});

test("data is exact at any size, and may have the obligation's own names", async () => {
  const large = 10n ** 40n;
  const data = { expression: large, data_expression: [1], constructor: 2 };
  const specification = puzzle("answer == expression + data_expression[0] * constructor", [], data);
  expect(await status(specification, { answer: large + 2n })).toBe(ACCEPTED);
  expect(await status(specification, { answer: large + 1n })).toBe(REJECTED);
});

test("empty data is left out of the digest", () => {
  const bare = { kind: "witness", expression: "answer > 1", shape: [] };
  expect(environment.task({ ...bare, data: {} }).specification).toEqual(bare);
});

test("an undefined or unsatisfiable predicate rejects the answer", async () => {
  expect(await status(puzzle("6 // answer == 3"), { answer: 0 })).toBe(REJECTED);
  expect(await status(puzzle("answer != answer"), { answer: 0 })).toBe(REJECTED);
});

test("a value that exhausts the budget is the response's fault", async () => {
  const { status, stage } = await verdict(puzzle("2**answer > 5"), { answer: 10 ** 9 });
  expect([status, stage]).toEqual([MALFORMED, "timeout"]);
});

test.each([
  [[100_001], {}, /certificateItems/],
  [[2000, 2000], {}, /responseBytes/],
  [[0], {}, /shape/],
  [[1, 1, 1, 1, 1, 1, 1], {}, /at most 6 lengths/],
  [[], { answer: 1 }, /"answer" is already taken/],
  [[], { in: 1 }, /found "in"/],
  [[], { "a, b": 1 }, /found "a, b"/],
  [[], JSON.parse('{"__proto__": 1}'), /__proto__/],
  [[], { w: "1" }, /data\.w/],
  [[], { w: [0.5] }, /data\.w/],
  [[], { w: [true] }, /data\.w/],
  [[], { w: [1, [2]] }, /nested equally deep/],
  [[], [1], /data/],
  [[], null, /data/],
  [[], Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`n${i}`, i])), /at most 100/],
])("refuses a malformed shape or data (%#)", async (shape, data, problem) => {
  const text = JSON.stringify(puzzle("True", shape, data));
  expect(await refusal(text, { answer: 0 })).toMatch(problem);
});

test("the prompt gives the data and the shape", () => {
  const { prompt } = environment.task(pair);
  expect(prompt).toContain("n = 6\n    w = [2, 5, 3, 9]");
  expect(prompt).toContain("a list of 2 integers");
});

describe("the reference solver", () => {
  test.each([
    puzzle("answer**3 == -1728"),
    puzzle("answer * 7 == 7007 * 3"),
    puzzle("answer == n", [], { n: 10n ** 30n }),
    puzzle("all(1 <= v <= 6 for v in answer) and sum(answer) == 23", [5]),
    puzzle("sorted(answer) == [4, 4, 9] and answer[0] > answer[1]", [3]),
    puzzle(
      "sorted(answer) == [i for i in range(8)] and " +
        "all(abs(answer[i] - answer[j]) != i - j for i in range(8) for j in range(i))",
      [8],
    ),
    puzzle(
      "sorted(answer[i][j] for i in range(3) for j in range(3)) == [n for n in range(1, 10)] and " +
        "all(sum(answer[i]) == 15 and sum(row[i] for row in answer) == 15 for i in range(3))",
      [3, 3],
    ),
    pair,
  ])("solves $expression", async (specification) => {
    const { response } = environment.reference(specification);
    expect((await environment.verify({ specification, response })).status).toBe(ACCEPTED);
  });

  test.each([
    puzzle("answer * answer == 2"),
    puzzle("sum(range(answer)) == -n", [], { n: 10n ** 30n }),
    puzzle("True", [1001]),
  ])("gives up on $expression, and does not say that there is no answer", (specification) => {
    expect(() => environment.reference(specification)).toThrow(
      expect.objectContaining({
        code: "limit_exceeded",
        message: expect.stringMatching(/gave up/),
      }),
    );
  });

  test("finds a witness of random conditions whenever Lean accepts one near zero", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(conditions("answer[0]", "answer[1]", "k"), { minLength: 1, maxLength: 2 }),
        fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 })),
        async (parts, answer) => {
          const specification = puzzle(parts.join(" and "), [2], { k: -2 });
          fc.pre((await status(specification, { answer })) === ACCEPTED);
          expect(environment.reference(specification).accepts(respond({ answer }))).toBe(true);
          await expectAgreement(specification, { answer });
        },
      ),
      { numRuns: 60 },
    ));
});
