import { Fraction, type Value } from "@mathcheck/engine";
import { describe, expect, it } from "vitest";

import {
  binary,
  fold,
  letting,
  lift,
  loop,
  type Part,
  powerModulo,
  unary,
  valueOf,
  variable,
  when,
} from "../../../engine/test/lean/formulas.ts";
import { ACCEPTED, stopped, useChecker } from "./checkers.ts";

const resident = useChecker("resident");
const oneshot = useChecker("oneshot");

const x = variable(0);
const y = variable(1);
const over = (n, d) => new Fraction(n, d);
const HUGE = 10n ** 999n;
const nothing = binary("divide", 1, 0);

const DEFINED: Record<string, [Part, Value][]> = {
  constant: [
    [over(4, 2), 2],
    [-HUGE, -HUGE],
    [
      [[], [true, over(-1, 3)]],
      [[], [true, over(-2, 6)]],
    ],
  ],
  negate: [
    [unary("negate", -(2 ** 31)), 2 ** 31],
    [unary("negate", unary("negate", over(1, 2))), over(1, 2)],
  ],
  abs: [
    [unary("abs", -HUGE), HUGE],
    [unary("abs", over(-1, 2)), over(1, 2)],
  ],
  floor: [
    [unary("floor", over(-7, 2)), -4],
    [unary("floor", 3), 3],
  ],
  ceil: [
    [unary("ceil", over(-7, 2)), -3],
    [unary("ceil", over(7, 2)), 4],
  ],
  denominator: [
    [unary("denominator", over(-6, 4)), 2],
    [unary("denominator", 0), 1],
  ],
  isqrt: [
    [unary("isqrt", 0), 0],
    [unary("isqrt", 24), 4],
    [unary("isqrt", HUGE * HUGE - 1n), HUGE - 1n],
  ],
  factorial: [
    [unary("factorial", 0), 1],
    [unary("factorial", 21), 51090942171709440000n],
  ],
  isPrime: [
    ...[2, 3, 97, 999_999_999_989].map((n): [Part, Value] => [unary("isPrime", n), true]),
    ...[-7, 0, 1, 4, 9, 49, 1_000_003 ** 2, HUGE + 1n].map((n): [Part, Value] => [
      unary("isPrime", n),
      false,
    ]),
  ],
  digits: [
    [unary("digits", 0), [0]],
    [unary("digits", 1020), [1, 0, 2, 0]],
  ],
  not: [[unary("not", true), false]],
  length: [
    [unary("length", []), 0],
    [unary("length", [[1, 2]]), 1],
  ],
  sorted: [
    [unary("sorted", []), []],
    [unary("sorted", [2, over(1, 2), -1, 2]), [-1, over(1, 2), 2, 2]],
    [unary("sorted", [[1, 0], [1], [0, 5]]), [[0, 5], [1], [1, 0]]],
  ],
  singleton: [[unary("singleton", []), [[]]]],
  add: [
    [binary("add", 2 ** 31 - 2, 2), 2 ** 31],
    [binary("add", over(1, 2), over(1, 2)), 1],
  ],
  subtract: [[binary("subtract", 1, binary("subtract", 2, over(1, 3))), over(-2, 3)]],
  multiply: [
    [binary("multiply", 2 ** 53 - 1, -3), -27021597764222973n],
    [binary("multiply", over(2, 3), 3), 2],
  ],
  divide: [
    [binary("divide", 7, -2), over(-7, 2)],
    [binary("divide", 0, 5), 0],
  ],
  floorDivide: [
    [binary("floorDivide", -7, 2), -4],
    [binary("floorDivide", 7, -2), -4],
    [binary("floorDivide", -7, -2), 3],
    [binary("floorDivide", over(7, 2), over(-1, 3)), -11],
  ],
  modulo: [
    [binary("modulo", -7, 3), 2],
    [binary("modulo", 7, -3), -2],
    [binary("modulo", -HUGE, 7), 1],
    [binary("modulo", over(-7, 2), 2), over(1, 2)],
  ],
  power: [
    [binary("power", 0, 0), 1],
    [binary("power", -2, 63), -(2n ** 63n)],
    [binary("power", over(-2, 3), 3), over(-8, 27)],
    [binary("power", 0, HUGE), 0],
    [binary("power", 1, HUGE), 1],
    [binary("power", -1, HUGE + 1n), -1],
    [unary("negate", binary("power", 2, 2)), -4],
  ],
  gcd: [
    [binary("gcd", 0, 0), 0],
    [binary("gcd", -12, -18), 6],
  ],
  lcm: [
    [binary("lcm", 0, 5), 0],
    [binary("lcm", -4, 6), 12],
  ],
  choose: [
    [binary("choose", 0, 0), 1],
    [binary("choose", 3, HUGE), 0],
    [binary("choose", 52, 5), 2598960],
    [binary("choose", 1e12, 2), 499999999999500000000000n],
    [binary("choose", HUGE, HUGE - 1n), HUGE],
  ],
  equal: [
    [binary("equal", [1, [2]], [1, [2]]), true],
    [binary("equal", 1, true), false],
    [binary("equal", [1], [1, 1]), false],
  ],
  notEqual: [
    [binary("notEqual", over(1, 2), over(1, 3)), true],
    [binary("notEqual", 4, 4), false],
  ],
  less: [
    [binary("less", 1, 1), false],
    [binary("less", 1, over(3, 2)), true],
    [binary("less", false, true), true],
    [binary("less", [1], [1, 0]), true],
  ],
  lessOrEqual: [
    [binary("lessOrEqual", 1, 1), true],
    [binary("lessOrEqual", [2], [1, 9]), false],
  ],
  minimum: [[binary("minimum", over(1, 2), 1), over(1, 2)]],
  maximum: [[binary("maximum", [1, 2], [1, 3]), [1, 3]]],
  index: [
    [binary("index", [4, 5], 0), 4],
    [binary("index", [4, 5], 1), 5],
  ],
  append: [[binary("append", [1], binary("append", [], [2, 3])), [1, 2, 3]]],
  powerModulo: [
    [powerModulo(2, 10, -7), -5],
    [powerModulo(-2, 3, 5), 2],
    [powerModulo(0, 0, 1), 0],
    [powerModulo(2, HUGE, 7), 2],
  ],
  if: [
    [when(true, 1, nothing), 1],
    [when(false, nothing, false), false],
    [when(true, true, nothing), true],
  ],
  let: [[letting(5, letting(3, binary("subtract", x, y))), 2]],
  sum: [
    [loop("sum", 3, 1, nothing), 0],
    [loop("sum", 1, 4, binary("divide", 1, x)), over(11, 6)],
  ],
  all: [
    [loop("all", 0, 0, false), true],
    [loop("all", -2, HUGE, binary("less", binary("divide", 1, x), -1)), false],
  ],
  any: [
    [loop("any", 0, 0, true), false],
    [loop("any", 0, 1e15, binary("equal", x, 70)), true],
  ],
  concat: [
    [loop("concat", -1, 2, binary("append", [9], unary("singleton", x))), [9, -1, 9, 0, 9, 1]],
  ],
  least: [
    [loop("least", 0, 3, []), []],
    [loop("least", 9, 12, unary("digits", x)), [0]],
  ],
  greatest: [[loop("greatest", 9, 12, unary("singleton", unary("digits", x))), [[9]]]],
  fold: [
    [fold(1, 4, 7, binary("add", binary("multiply", x, 10), y)), 7123],
    [fold(0, 0, 7, nothing), 7],
  ],
};

const UNDEFINED: Record<string, Part> = {
  "isqrt(-1)": unary("isqrt", -1),
  "isqrt(1/4)": unary("isqrt", over(1, 4)),
  "factorial(-1)": unary("factorial", -1),
  "isPrime(5/2)": unary("isPrime", over(5, 2)),
  "digits(-1)": unary("digits", -1),
  "not 0": unary("not", 0),
  "sorted([1, true])": unary("sorted", [1, true]),
  "1 + true": binary("add", 1, true),
  "1 / 0": nothing,
  "1 // 0": binary("floorDivide", 1, 0),
  "huge % 0": binary("modulo", HUGE, 0),
  "2 ** -1": binary("power", 2, -1),
  "4 ** (1/2)": binary("power", 4, over(1, 2)),
  "gcd(1/2, 2)": binary("gcd", over(1, 2), 2),
  "choose(-1, 0)": binary("choose", -1, 0),
  "choose(1, -1)": binary("choose", 1, -1),
  "1 < [1]": binary("less", 1, [1]),
  "[4][-1]": binary("index", [4], -1),
  "[4][1]": binary("index", [4], 1),
  "[4][huge]": binary("index", [4], HUGE),
  "pow(2, 1, 0)": powerModulo(2, 1, 0),
  "pow(2, -1, 5)": powerModulo(2, -1, 5),
  "a number as a condition": when(1, 1, 1),
  "an unused definition": letting(nothing, 1),
  "a fraction as a bound": loop("sum", 0, over(1, 2), 1),
  "one term of a long loop": loop("sum", -50, 50, binary("modulo", 1, x)),
};

describe("an operator in its domain", () => {
  it.each(Object.entries(DEFINED))("%s has its value, and no other", async (_, cases) => {
    for (const [formula, value] of cases) {
      const obligation = valueOf(formula);
      const outcomes = await Promise.all(
        [value, [value]].map((answer) => resident.check(obligation, [answer])),
      );
      expect(outcomes, String(value)).toEqual([ACCEPTED, stopped("answer", "false")]);
    }
  });

  it("has the same value in the readable theorem", async () => {
    const answer = Object.values(DEFINED)
      .flat()
      .map(([formula, value]) => ({
        kind: "require" as const,
        label: "",
        formula: binary("equal", formula, value),
      }));
    const obligation = { ...valueOf(0), task: [], answerNames: [], answer };
    expect(await oneshot.check(obligation, [])).toEqual(ACCEPTED);
  });
});

describe("an operator outside its domain", () => {
  it.each(Object.entries(UNDEFINED))("%s is undefined", async (_, formula) => {
    expect(await resident.check(valueOf(formula), [0])).toEqual(stopped("task", "undefined"));
  });

  it("is undefined in the readable theorem too", async () => {
    const cases = Object.values(UNDEFINED).filter((_, index) => index % 5 === 0);
    for (const formula of cases) {
      expect(await oneshot.check(valueOf(formula), [0])).toEqual(stopped("task", "undefined"));
    }
  });
});

describe.each([resident, oneshot])("the steps on the $backend backend", (checker) => {
  it("bind the answer's values in order, and name the first step that stops", async () => {
    const obligation = {
      ...valueOf(6),
      answerNames: ["a", "b"],
      answer: [
        { kind: "define", label: "ratio", formula: binary("divide", variable(1), variable(2)) },
        { kind: "require", label: "", formula: lift(true) },
        { kind: "require", label: "", formula: binary("equal", variable(3), x) },
      ],
    } as const;
    const outcomes = await Promise.all(
      [
        [12, 2],
        [2, 12],
        [1, 0],
      ].map((answer) => checker.check(obligation, answer)),
    );
    expect(outcomes).toEqual([
      ACCEPTED,
      stopped("answer", "false", 2),
      stopped("answer", "undefined"),
    ]);
  });
});
