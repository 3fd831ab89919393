import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { multiplied } from "../../../src/families/algebra/polynomials/draws.ts";
import { ACCEPTED, examiner, HUGE, hugeFractions, integers } from "./support.ts";
import { listOf, lists, REJECTED } from "./support.ts";

function polynomials(least, most, size) {
  return lists(integers(-size, size), least + 1, most + 1).filter(([leading]) => leading !== 0);
}

describe("polynomial_expansion", () => {
  const { prompt, status, fault, expectSolved, expectAgreement } = examiner(
    "polynomial_expansion",
    () => ({ answer: [1] }),
  );
  const product = (...powers) => ({
    factors: powers.map(([coefficients, exponent]) => ({ coefficients, exponent })),
  });
  const squares = product([[1, 1], 2], [[1, -1], 2]);

  test("is written as by hand", () => {
    const task = product([[3, -1, 5], 1], [[-1, 0, 1, 0], 2]);
    expect(prompt(task)).toContain("(3x^2 - x + 5)(-x^3 + x)^2\n");
  });

  test.each([
    [[1, 0, -2, 0, 1], ACCEPTED],
    [[0, 0, 1, 0, -2, 0, 1], ACCEPTED],
    [[1, -2, 1], REJECTED],
    [[1, 0, -2, 0, 1, 0], REJECTED],
    [[], REJECTED],
    [listOf(100_000, () => 0), REJECTED],
    [listOf(5, () => HUGE), REJECTED],
  ])("judges coefficients by value %#", async (answer, expected) => {
    expect(await status(squares, { answer })).toBe(expected);
  });

  test("has an answer small enough to submit at the caps", () =>
    expectSolved(product([[10 ** 12, -(10 ** 12)], 60])));

  test.each([
    [product([[0, 1], 1]), "nonzero leading"],
    [product([[1, 0, 1], 31]), "at most 60"],
    [product([[9], 60], [[9], 1]), "at most 60"],
    [product([[1, 1], 0]), "exponent"],
  ])("blames the task %#", async (task, cause) => {
    expect(await fault(task)).toContain(cause);
  });

  test("agrees with the solver", () => {
    const power = fc.record({ coefficients: polynomials(0, 3, 9), exponent: integers(1, 3) });
    return expectAgreement(fc.record({ factors: lists(power, 1, 3) }));
  });
});

describe("polynomial_division", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner("polynomial_division", () => ({
    quotient: [1],
    remainder: [],
  }));

  test.each([
    [[1, 0, 1], [2, 1], ["1/2", "-2/8"], ["5/4"], ACCEPTED],
    [[1, 0, -1], [1, 1], [1, -1], [], ACCEPTED],
    [[1, 0, -1], [1, 1], [1, -1], [0], ACCEPTED],
    [[1, 0, 3], [1, 0, 1], [1], [0, 2], ACCEPTED],
    [[1, 2], [1, 0, 0, 1], [0], [1, 2], ACCEPTED],
    [[3, 2], [2], ["3/2", 1], [0], ACCEPTED],
    [[1, 2], [1, 0, 0, 1], [0], [7, 1, 2], REJECTED],
    [[1, 0, 3], [1, 0, 1], [1], [2, 0], REJECTED],
    [[1, 0, -1], [1, 1], [1, 0], [-1, -1], REJECTED],
    [[1, 0, -1], [1, 1], [], [1, 0, -1], REJECTED],
  ])("%j by %j as %j and %j: %s", async (dividend, divisor, quotient, remainder, expected) => {
    expect(await status({ dividend, divisor }, { quotient, remainder })).toBe(expected);
  });

  test("rejects absurd answers without exhausting the budget", async () => {
    const task = { dividend: listOf(61, () => 1), divisor: listOf(31, () => 1) };
    for (const quotient of [hugeFractions(31), listOf(100_000, () => 1)]) {
      expect(await status(task, { quotient, remainder: hugeFractions(30) })).toBe(REJECTED);
    }
  });

  test("works at the caps", () =>
    expectSolved({
      dividend: listOf(61, (i) => 10 ** 12 - i),
      divisor: listOf(2, (i) => 10 ** 12 - 11 - i * i),
    }));

  test.each([[[]], [[0]]])("refuses the divisor %j", async (divisor) => {
    expect(await fault({ dividend: [1, 1], divisor })).toContain("divisor");
  });

  test("agrees with the solver", () =>
    expectAgreement(fc.record({ dividend: polynomials(0, 6, 5), divisor: polynomials(0, 4, 5) })));
});

describe("polynomial_factorization", () => {
  const { status, fault, expectSolved, expectAgreement } = examiner(
    "polynomial_factorization",
    () => ({ constant: 1, factors: [[1, 1]] }),
  );
  // Each factor is written as its coefficients, with a semicolon between factors.
  const read = (text) => text.split(";").map((factor) => factor.trim().split(" ").map(Number));
  const judge = (constant, text, polynomial = multiplied([[constant], ...read(text)])) =>
    status({ coefficients: polynomial }, { constant, factors: read(text) });

  test.each([
    ["any order", 1, "1 1; 1 0 1; 1 -1"],
    ["any signs", -6, "-2 1; -1 0 2"],
    ["repeats and powers of x", 1, "1 0; 1 1 1; 1 0; 1 1 1; 1 -1; 1 -1; 1 -1"],
    ["a linear polynomial with its content", 2, "2 3"],
    ["x^4 + 1, which splits modulo every prime", 1, "1 0 0 0 1"],
    ["an irreducible quintic", 1, "1 0 0 0 -1 -1; 3 0 1"],
    ["the cyclotomic factors of x^12 - 1", 1, "1 -1; 1 1; 1 0 1; 1 1 1; 1 -1 1; 1 0 -1 0 1"],
    ["a root twelve times", 1, listOf(12, () => "1 -1").join(";")],
  ])("accepts %s", async (_, constant, text) => {
    expect(await judge(constant, text)).toBe(ACCEPTED);
  });

  test.each([
    ["a difference of squares", 1, "4 0 -9"],
    ["x^4 + 4, which has no root", 1, "1 0 0 0 4"],
    ["x^5 + x + 1, a quadratic times a cubic", 1, "1 0 0 0 1 1"],
    ["a square left whole", 1, "1 0 2 0 1"],
    ["a power of x left whole", 1, "1 0 0; 1 1"],
    ["content left in a factor", 1, "2 2; 1 -1"],
    ["a unit that makes up the number of factors", 1, "1 0 -1; 1"],
    ["a unit disguised by a leading zero", 1, "1 0 -1; 0 1"],
  ])("rejects %s", async (_, constant, text) => {
    expect(await judge(constant, text)).toBe(REJECTED);
  });

  test("rejects a wrong constant or multiplicity", async () => {
    expect(await judge(-1, "1 1; 1 -1", [1, 0, -1])).toBe(REJECTED);
    expect(await judge(1, "1 1; 1 -1; 1 -1", [1, 1, -1, -1])).toBe(REJECTED);
  });

  test.each([
    [HUGE, read("1 1; 1 -1")],
    [1, listOf(100_000, () => [1, 1])],
    [1, listOf(2, () => listOf(100_000, () => 0))],
    [1, listOf(2, () => [HUGE, HUGE])],
    [1, [[], []]],
  ])("rejects an absurd answer %#", async (constant, factors) => {
    expect(await status({ coefficients: [1, 0, -1] }, { constant, factors })).toBe(REJECTED);
  });

  test("blames a task whose irreducibility is not decided, even for a right answer", async () => {
    const factors = read("1 0 0 2; 1 0 0 3");
    const why = await fault({ coefficients: multiplied(factors) }, { constant: 1, factors });
    expect(why).toContain("not decided");
  });

  test.each([
    [[5], "a constant"],
    [[1001, 1], "1000"],
    [listOf(14, () => 1), "at most 12"],
  ])("refuses %j", async (coefficients, cause) => {
    expect(await fault({ coefficients })).toContain(cause);
  });

  test("works with large coefficients and close roots", () =>
    expectSolved({ coefficients: multiplied(read("31 -30; 30 -29; 1 1 409")) }));

  test("agrees with the solver on products", () => {
    const products = lists(polynomials(1, 3, 4), 1, 4).map(multiplied);
    return expectAgreement(fc.record({ coefficients: products }), 200);
  });

  test("agrees with the solver on arbitrary polynomials", () =>
    expectAgreement(fc.record({ coefficients: polynomials(1, 7, 6) })));
});
