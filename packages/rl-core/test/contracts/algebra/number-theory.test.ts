import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ACCEPTED, examiner, HUGE, integers, listOf, lists, REJECTED } from "./support.ts";

describe("prime_factorization", () => {
  const { status, fault, expectAgreement } = examiner("prime_factorization", () => ({
    answer: [2],
  }));

  test.each([
    [2, [2]],
    [360, [5, 2, 3, 2, 3, 2]],
    [2 ** 49, listOf(49, () => 2)],
    [999_999_999_999_989, [999_999_999_999_989]],
  ])("accepts the primes of %i in any order, up to the caps", async (n, answer) => {
    expect(await status({ n }, { answer })).toBe(ACCEPTED);
  });

  test.each([
    ["a Carmichael number", 561, [561]],
    ["a prime's square", 98, [2, 49]],
    ["a factor of 1", 6, [1, 2, 3]],
    ["a missing repeat", 12, [2, 3]],
    ["nothing", 6, []],
    ["huge factors", 6, listOf(40, () => HUGE)],
    ["100,000 factors", 6, listOf(100_000, () => 2)],
  ])("rejects %s", async (_, n, answer) => {
    expect(await status({ n }, { answer })).toBe(REJECTED);
  });

  test.each([1, 0, -6, 10 ** 15 + 1])("refuses n = %i", async (n) => {
    expect(await fault({ n })).toContain("n:");
  });

  test("agrees with the solver", () => expectAgreement(fc.record({ n: integers(2, 10 ** 7) })));
});

describe("modular_inverse", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner("modular_inverse", () => ({
    answer: 1,
  }));

  test("accepts only the least nonnegative inverse, of a negative value too", async () => {
    const task = { value: -3, modulus: 7 };
    expect(await status(task, { answer: 2 })).toBe(ACCEPTED);
    expect(await status(task, { answer: 9 })).toBe(REJECTED);
    expect(await status(task, { answer: HUGE })).toBe(REJECTED);
    expect(await status(task, { answer: -5 })).toBe("invalid_input");
  });

  test("works at the cap", () => expectSolved({ value: 2n ** 990n, modulus: 10n ** 300n - 1n }));

  test.each([
    [{ value: 6, modulus: 9 }, "no inverse"],
    [{ value: 0, modulus: 2 }, "no inverse"],
    [{ value: 1, modulus: 1 }, "2 or more"],
    [{ value: 3, modulus: 10n ** 300n }, "300 digits"],
  ])("blames the task %#", async (task, cause) => {
    expect(await fault(task)).toContain(cause);
  });

  test("agrees with the solver", () =>
    expectAgreement(fc.record({ value: integers(-99, 99), modulus: integers(2, 60) })));
});

describe("congruences", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner("congruences", () => ({
    answer: 0,
  }));
  const system = (...pairs) => ({
    congruences: pairs.map(([residue, modulus]) => ({ residue, modulus })),
  });

  test("wants the solution below the least common multiple, not the product", async () => {
    const task = system([3, 4], [-1, 6]);
    expect(await status(task, { answer: 11 })).toBe(ACCEPTED);
    expect(await status(task, { answer: 23 })).toBe(REJECTED);
    expect(await status(task, { answer: HUGE })).toBe(REJECTED);
  });

  test("accepts 0", async () => {
    expect(await status(system([8, 4], [0, 6]), { answer: 0 })).toBe(ACCEPTED);
  });

  test("has an answer small enough to submit at the caps", () =>
    expectSolved(system(...listOf(30, (i) => [-1, 10n ** 30n - BigInt(i + 1)]))));

  test.each([
    [system([1, 4], [0, 5], [2, 6]), "contradict"],
    [system([1, 0]), "2 or more"],
    [system(), "congruences"],
  ])("blames the task %#", async (task, cause) => {
    expect(await fault(task)).toContain(cause);
  });

  test("agrees with the solver", () => {
    const congruence = fc.record({ residue: integers(-20, 20), modulus: integers(2, 18) });
    return expectAgreement(fc.record({ congruences: lists(congruence, 1, 4) }));
  });
});
