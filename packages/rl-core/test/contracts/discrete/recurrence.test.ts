import fc from "fast-check";
import { expect, test } from "vitest";
import { ACCEPTED, HUGE, judging, MALFORMED, range, REJECTED } from "./judging.ts";

const { environment, status, refusal, expectControlsAgree, expectBruteForceAgrees } = judging();
const limited = judging({ limits: { responseBytes: 200 } });
const sequence = (initial, rule, terms) => ({ kind: "recurrence", initial, rule, terms });
const fibonacci = sequence([0, 1], "a[n-1] + a[n-2]", 6);

test("every term counts, not only the last", async () => {
  expect(await status(fibonacci, { answer: [0, 1, 1, 2, 3, 5] })).toBe(ACCEPTED);
  expect(await status(fibonacci, { answer: [0, 1, 1, 3, 2, 5] })).toBe(REJECTED);
  expect(await status(fibonacci, { answer: Array(6).fill(HUGE) })).toBe(REJECTED);
  expect(await status(fibonacci, { answer: [1, 2, 3, 5] })).toBe(MALFORMED);
});

test("a rule may use all earlier terms", async () => {
  const catalan = sequence([1], "sum(a[k] * a[n-1-k] for k in range(len(a)))", 6);
  expect(await status(catalan, { answer: [1, 1, 2, 5, 14, 42] })).toBe(ACCEPTED);
  expect(environment.task(catalan).prompt).toContain("the list of the terms before a[n]");
});

test.each([
  [sequence([1], "a[n]", 3), "undefined"],
  [sequence([1], "a[n-2]", 3), "undefined"],
  [sequence([1], "a[n-1] / 2", 3), "fraction"],
  [sequence([1], "-10**(500*n)", 3), "more than 1000 digits"],
  [sequence([2], "a[n-1] * a[n-1]", 100), "bits"],
  [sequence([1], "answer[n]", 3), "answer"],
  [sequence([1, 2, 3], "n", 3), "terms: expected more than the 3"],
  [sequence([1], "n", 2001), "terms"],
])("blames the task: %j", async (specification, cause) => {
  expect(await refusal(specification, { answer: range(specification.terms) })).toContain(cause);
});

test("terms that would not fit in a response are the task's fault", async () => {
  const long = sequence([1], "10**100", 3);
  expect(await limited.refusal(long, { answer: range(3) })).toContain("more than 200 bytes");
});

test("the most terms, each with the most digits, are accepted", async () => {
  const answer = range(2000).map((n) => 1n - 10n * HUGE + BigInt(n));
  expect(await status(sequence([answer[0]], "a[n-1] + 1", 2000), { answer })).toBe(ACCEPTED);
});

test("the controls agree when there is one term to find", () =>
  expectControlsAgree(sequence([0], "0", 2)));

const small = fc.integer({ min: -9, max: 9 });

test("agrees with a direct computation, at every term", () =>
  expectBruteForceAgrees(
    fc
      .tuple(small, small, small, small)
      .map(([x, y, p, q]) => sequence([x, y], `${p}*a[n-1] + ${q}*a[n-2] + n`, 7)),
    ({ initial, rule }) => {
      const [p, q] = rule.match(/-?\d+(?=\*)/g).map(Number);
      const a = [...initial];
      for (let n = 2; n < 7; n++) a.push(p * a[n - 1] + q * a[n - 2] + n);
      return [
        [{ answer: a }, true],
        ...a.map((term, n) => [{ answer: a.with(n, term - 1) }, false]),
      ];
    },
  ));
