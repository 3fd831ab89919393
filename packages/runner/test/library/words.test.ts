import type { Formula } from "@mathcheck/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

import {
  binary,
  fold,
  letting,
  lift,
  loop,
  unary,
  valueOf,
  variable,
  when,
} from "../../../engine/test/lean/formulas.ts";
import { ACCEPTED, useChecker } from "./checkers.ts";

const checker = useChecker("resident");

const x = variable(0);
const y = variable(1);

describe("loops on machine words", () => {
  const POINTS = 100_000;
  const points = Array.from({ length: POINTS }, (_, index) => index);
  const rare = when(binary("equal", binary("modulo", x, 997), 1), binary("less", 5000, x), false);
  const hits = points.filter((n) => n % 997 === 1 && n > 5000);
  const listed = when(rare, unary("singleton", x), []);
  const cubic = binary("subtract", binary("multiply", 170_003, binary("power", x, 3)), x);
  const cubics = points.map((n) => 170_003n * BigInt(n) ** 3n - BigInt(n));

  // The general loop takes more steps than this for each point.
  it.each([
    ["count", loop("sum", 0, POINTS, when(rare, 1, 0)), hits.length],
    ["list", loop("concat", 0, POINTS, listed), hits],
    ["minimise", loop("least", 0, POINTS, listed), hits.slice(0, 1)],
    ["maximise", loop("greatest", 0, POINTS, listed), hits.slice(-1)],
    ["search", loop("any", 0, POINTS, binary("equal", binary("multiply", x, x), 2)), false],
    ["sum terms past 2^63", loop("sum", 0, POINTS, cubic), cubics.reduce((a, b) => a + b)],
    [
      "reduce terms past 2^63",
      loop("sum", 0, POINTS, binary("modulo", cubic, 11)),
      cubics.reduce((a, b) => a + (b % 11n), 0n),
    ],
    [
      "filter before an operator that has no word form",
      loop("sum", 0, POINTS, when(when(rare, unary("isPrime", binary("add", 2, 3)), false), 1, 0)),
      hits.length,
    ],
  ])("%s in five steps a point", async (_, formula, value) => {
    const obligation = valueOf(formula, { taskSteps: 5 * POINTS });
    expect(await checker.check(obligation, [value])).toEqual(ACCEPTED);
  });

  it("agree with a fold, which is never compiled, near the edges of a word", async () => {
    const edge = fc
      .tuple(
        fc.constantFrom(0n, 0n, 2n ** 31n, 2n ** 62n, 2n ** 63n, 10n ** 12n),
        fc.constantFrom(1n, -1n),
        fc.bigInt(-30n, 30n),
      )
      .map(([base, sign, offset]) => base * sign + offset);
    const divisor = edge.map((n) => (n < 0n ? -n : n) + 1n);
    const { term } = fc.letrec<{ term: Formula; test: Formula }>((tie) => ({
      term: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(fc.constant(y), edge.map(lift)),
        fc
          .tuple(
            fc.constantFrom("add", "subtract", "multiply", "minimum", "maximum"),
            tie("term"),
            tie("term"),
          )
          .map((parts) => binary(...parts)),
        fc
          .tuple(fc.constantFrom("modulo", "floorDivide"), tie("term"), divisor)
          .map((parts) => binary(...parts)),
        fc.tuple(tie("term"), fc.nat(4)).map((parts) => binary("power", ...parts)),
        fc.tuple(fc.constantFrom("negate", "abs"), tie("term")).map((parts) => unary(...parts)),
        fc.tuple(tie("test"), tie("term"), tie("term")).map((parts) => when(...parts)),
      ),
      test: fc
        .tuple(
          fc.constantFrom("equal", "notEqual", "less", "lessOrEqual"),
          tie("term"),
          tie("term"),
        )
        .map((parts) => binary(...parts)),
    }));
    // The counter is at level 1 on both sides: after a `let` on one, the accumulator on the other.
    const agree = (body, start) => {
      const stop = start + 40n;
      const looped = (reducer, each) => letting(0, loop(reducer, start, stop, each));
      const positive = when(binary("less", 0, body), unary("singleton", body), []);
      const all = fold(start, stop, [], binary("append", x, positive));
      const least = letting(
        unary("sorted", all),
        when(binary("equal", x, []), [], unary("singleton", binary("index", x, 0))),
      );
      const pairs = [
        [looped("sum", body), fold(start, stop, 0, binary("add", x, body))],
        [looped("concat", positive), all],
        [looped("least", positive), least],
      ] as const;
      return pairs.map(([a, b]) => checker.check(valueOf(binary("equal", a, b)), [true]));
    };
    await fc.assert(
      fc.asyncProperty(term, edge, async (body, start) => {
        expect(await Promise.all(agree(body, start))).toEqual([ACCEPTED, ACCEPTED, ACCEPTED]);
      }),
      { numRuns: 300 },
    );
  });
});
