import { describe, expect, it } from "vitest";

import {
  binary,
  fold,
  letting,
  loop,
  powerModulo,
  unary,
  valueOf,
  variable,
} from "../../../engine/test/lean/formulas.ts";
import { ACCEPTED, stopped, useChecker } from "./checkers.ts";

const resident = useChecker("resident");
const oneshot = useChecker("oneshot");

const x = variable(0);
const y = variable(1);
const HUGE = 10n ** 999n;
const EXHAUSTED = stopped("task", "exhausted");

describe("the cap on bits", () => {
  it.each([8, 64, 65_536])("of %i admits a result of that many bits, and no more", async (bits) => {
    const power = (exponent) =>
      resident.check(
        valueOf(unary("length", unary("singleton", binary("power", -2, exponent))), { bits }),
        [1],
      );
    expect([await power(bits - 1), await power(bits)]).toEqual([ACCEPTED, EXHAUSTED]);
  });

  it.each([
    ["a product of small numbers", binary("multiply", 16, 16)],
    ["a denominator", binary("divide", 1, 256)],
    ["a long loop's total", loop("sum", 0, 256, 1)],
  ])("holds for %s", async (_, formula) => {
    expect(await resident.check(valueOf(formula, { bits: 8 }), [0])).toEqual(EXHAUSTED);
  });
});

describe("work without end", () => {
  const pair = binary("append", unary("singleton", x), unary("singleton", x));

  it.each([
    ["a huge power", binary("power", 2, HUGE)],
    ["a huge factorial", unary("factorial", HUGE)],
    ["a huge binomial", binary("choose", 2n * HUGE, HUGE)],
    ["a large prime", unary("isPrime", 2n ** 127n - 1n)],
    ["a modular power of huge numbers", powerModulo(3, HUGE ** 19n, HUGE ** 19n + 1n)],
    ["a long sum", loop("sum", 0, 1e15, 1)],
    ["a long search", loop("all", 0, 1e15, binary("lessOrEqual", 0, x))],
    ["a loop with a huge counter", fold(HUGE, 2n * HUGE, 0, 0)],
    ["a growing list", loop("concat", 0, HUGE, unary("singleton", x))],
    ["a doubling list", fold(0, 100, [1], binary("append", x, x))],
    ["repeated squaring", fold(0, 100, 3, binary("multiply", x, x))],
    [
      "comparing lists that share their parts",
      letting(fold(0, 200, 1, pair), binary("equal", x, x)),
    ],
    ["sorting lists that share their parts", unary("sorted", fold(0, 200, 1, pair))],
    [
      "comparing deeply nested lists",
      letting(fold(0, 200_000, 1, unary("singleton", x)), binary("less", x, x)),
    ],
  ])("ends as exhausted: %s", async (_, formula) => {
    expect(await resident.check(valueOf(formula, { taskSteps: 1e7 }), [0])).toEqual(EXHAUSTED);
  });

  it("is refused when the cap on bits would allow a power that the runtime does not", async () => {
    const obligation = valueOf(binary("power", 2, 2 ** 33), { bits: 2 ** 50, taskSteps: 2 ** 52 });
    expect(await resident.check(obligation, [0])).toEqual(EXHAUSTED);
  });
});

describe.each([resident, oneshot])("the budget of steps on the $backend backend", (checker) => {
  it("starts afresh for each candidate", async () => {
    const formula = fold(0, y, true, true);
    const obligation = {
      ...valueOf(0, { answerSteps: 1000 }),
      answer: [{ kind: "require", label: "", formula }],
    } as const;
    const outcomes = await Promise.all([400, 1e6, 400].map((n) => checker.check(obligation, [n])));
    expect(outcomes).toEqual([ACCEPTED, stopped("answer", "exhausted"), ACCEPTED]);
  });
});

describe("a list of a million items", () => {
  it("is not read afresh for each short list that it is sorted with", async () => {
    const long = unary("singleton", loop("concat", 0, 1e6, [1]));
    const ragged = binary("append", long, loop("concat", 0, 1e5, [[0]]));
    const formula = unary("length", binary("index", unary("sorted", ragged), 1e5));
    expect(await resident.check(valueOf(formula), [1e6])).toEqual(ACCEPTED);
  });

  it("is built, sorted and compared without deep recursion", async () => {
    const list = loop("concat", 0, 1e6, unary("singleton", x));
    const formula = letting(list, binary("equal", unary("sorted", x), x));
    expect(await resident.check(valueOf(formula, { taskSteps: 2e8 }), [true])).toEqual(ACCEPTED);
  });
});
