import { describe, expect, test } from "vitest";
import { compileObligation, DEFAULT_ENGINE_LIMITS } from "../src/index.ts";

const ANSWER = [{ name: "answer", lengths: [] }];

/** The sum of an expression over 0 <= x < points. */
function compileSum(text, points = 10, limits = {}) {
  const source = {
    data: { points, secret: 5 },
    expressions: { expression: { text, variables: ["x"], type: "number" } },
    task: [{ let: "total", be: "sum(expression(x) for x in range(points))" }],
    answer: [{ require: "answer == total", otherwise: "wrong" }],
  };
  return compileObligation(source, ANSWER, { ...DEFAULT_ENGINE_LIMITS, ...limits });
}

describe("types", () => {
  test.each([
    ["x > 1", "column 1: expected a number, found a condition; int(...) turns it into 0 or 1"],
    ["1 + (x > 1)", "column 6: expected a number, found a condition"],
    ["1 if x else 0", "column 6: expected a condition, found a number"],
    ["int(x and True)", "column 5: expected a condition, found a number"],
    ["int(True == 1)", "column 13: expected a condition, found a number"],
    ["int(True < False)", "column 10: conditions have no order"],
    ["x + y", 'column 5: the name "y" is not known (known here: x)'],
    ["len([1, [2]])", "column 9: expected a number, found a list of numbers"],
    ["x[0]", "column 1: expected a list, found a number"],
    ["sum([1] * 3)", "column 5: expected a number, found a list of numbers"],
    ["comb(x)", "column 1: comb takes 2 arguments, not 1"],
    ["sin(x)", 'column 1: "sin" is not one of the functions abs, min'],
    ["int([0] == range(1))", "column 12: a range is not a list"],
    ["len(i for i in range(3))", "a generator can only be looped over"],
  ])("%s is refused with its column", (text, message) => {
    expect(() => compileSum(text)).toThrow(
      `expression, ${message.startsWith("column") ? message : `column 5: ${message}`}`,
    );
  });

  test("a specification's expression sees nothing of its contract", () => {
    for (const text of ["secret", "answer", "expression(x)", "reduce(lambda a, b: a, [1], 0)"]) {
      expect(() => compileSum(text)).toThrow(/is not known|is not one of/);
    }
  });

  test("data must be exact and evenly nested", () => {
    for (const value of [0.5, 2 ** 53, [1, [2]], "1"]) {
      expect(() => compileObligation({ data: { value }, answer: [] }, ANSWER)).toThrow(
        "value: expected exact numbers",
      );
    }
  });

  test("a helper that calls itself is refused", () => {
    const source = {
      functions: { "f(n)": "f(n - 1)" },
      answer: [{ require: "f(answer) == 0", otherwise: "" }],
    };
    expect(() => compileObligation(source, ANSWER)).toThrow("f calls itself");
  });
});

describe("cost", () => {
  test.each([
    ["9**9**9**9", "column 5: a value of about 1200000000 bits"],
    ["factorial(10**6)", "column 1: a value of"],
    ["2**60000 * 2**60000", "column 10: a value of about 120000 bits"],
    ["comb(10**6, 5 * 10**5)", "column 1: a value of"],
    ["sum(1 for i in range(10**6) for j in range(10**6))", "column 38: work of"],
    ["int(x == 3 and any(i < 0 for i in range(10**12)))", "column 35: work of"],
    ["int(all(i != -j for i in range(10**6) for j in range(10**6)))", "column 48: work of"],
    ["int(is_prime(2**127 - 1))", "column 5: work of"],
    ["len([[j for j in range(4000)] for i in range(4000)])", "column 40: a list of up to"],
  ])("%s is refused at once", (text, message) => {
    expect(() => compileSum(text, 1)).toThrow(`expression, ${message}`);
  });

  test.each([
    ["x**3 % 7", 10 ** 7],
    ["int(is_prime(x))", 10 ** 7],
    ["int(all(x % d != 0 for d in range(2, isqrt(x) + 1)))", 10 ** 6],
    ["sum(range(x)) if is_prime(x) else 0", 50_000],
    ["sum(range(x // 100)) if x % 10000 == 0 else 0", 10 ** 7],
    ["sum(range(x, x + 3))", 10 ** 7],
    ["2**x if x < 10 else 0", 10 ** 7],
    ["2**65535 // 2**65534", 1],
    ["(factorial(1000) // factorial(998))**10", 1],
    ["1**(10**100) + pow(3, 10**100, 7) + int(x in range(10**30))", 10],
  ])("%s over %i points is admitted", (text, points) => {
    expect(compileSum(text, points).estimatedSteps).toBeGreaterThan(points);
  });

  test("an expression of 10,000 characters is admitted, and a longer one refused", () => {
    const text = `${"x-1+".repeat(2499)}1000`;
    expect(compileSum(text).task).toHaveLength(1);
    expect(() => compileSum(`${text}0`)).toThrow("10001 characters are past the limit of 10000");
    expect(compileSum(`${text}0`, 10, { expressionLength: 10_001 }).task).toHaveLength(1);
  });

  test("a chain too deep for Lean's stack is refused", () => {
    expect(() => compileSum(`x${"%7".repeat(4000)}`)).toThrow(
      "more than 1000 dependent operations",
    );
  });

  test("a loop that may end early cannot raise the answer's budget without bound", () => {
    const budgetFor = (stop) => {
      const answer = [{ require: `any(answer == i for i in range(${stop}))`, otherwise: "" }];
      return compileObligation({ answer }, ANSWER).budget.answerSteps;
    };
    expect(budgetFor("10**10")).toBe(budgetFor("10**9"));
  });

  test("work that the task foresees is added to the answer's budget", () => {
    const answer = [{ require: "all(answer != i for i in range(10**8))", otherwise: "" }];
    expect(compileObligation({ answer }, ANSWER).budget.answerSteps).toBeGreaterThan(10 ** 9);
  });
});
