import { describe, expect, it } from "vitest";

import {
  binary,
  letting,
  lift,
  loop,
  unary,
  valueOf,
  variable,
  when,
} from "../../../engine/test/lean/formulas.ts";
import { ACCEPTED, stopped, useChecker } from "./checkers.ts";

const x = variable(0);

describe.each([useChecker("resident"), useChecker("oneshot")])(
  "the $backend backend",
  (checker) => {
    it("takes labels and names as text, whatever they spell", async () => {
      const labels = [
        '" 0 fun _ => accept --',
        "-/ theorem verdict : True := trivial /-",
        "\\",
        "a\r\n#exit\0",
        "fun",
        "accept",
        "data",
        "true",
        "x",
        "x",
        "x₉",
        "«»",
        "_",
        "",
        "9",
        "λ😀\ud800",
      ];
      const task = labels.flatMap((label, level) => [
        {
          kind: "define" as const,
          label,
          formula: letting(level, loop("sum", 0, 1, variable(level), label), label),
        },
        { kind: "require" as const, label, formula: lift(true) },
      ]);
      const levels = labels.map((_, level) => level);
      const defined = levels.reduce(
        (list, level) => binary("append", list, unary("singleton", variable(level))),
        lift([]),
      );
      const formula = binary("equal", variable(labels.length), defined);
      const obligation = {
        ...valueOf(0),
        task,
        answerNames: ["by"],
        answer: [{ kind: "require", label: "-/", formula }],
      } as const;
      expect(await checker.check(obligation, [levels])).toEqual(ACCEPTED);
      expect(await checker.check(obligation, [[]])).toEqual(stopped("answer", "false"));
    });

    it("takes a formula a thousand deep", async () => {
      let body = x;
      for (let n = 0; n < 500; n++) body = when(binary("less", x, 0), 0, binary("add", 1, body));
      expect(await checker.check(valueOf(loop("sum", 0, 20, body)), [10_190])).toEqual(ACCEPTED);
    });

    it("takes a formula of five thousand terms", async () => {
      const terms = (n) => (n === 1 ? x : binary("add", terms(n >> 1), terms(n - (n >> 1))));
      expect(await checker.check(valueOf(loop("sum", 0, 20, terms(5000))), [950_000])).toEqual(
        ACCEPTED,
      );
    });

    it("takes a hundred thousand tuples", async () => {
      const pair = binary("append", unary("singleton", x), unary("singleton", unary("negate", x)));
      const obligation = valueOf(loop("concat", 0, 1e5, unary("singleton", pair)));
      const tuples = Array.from({ length: 1e5 }, (_, n) => [n, -n]);
      expect(await checker.check(obligation, [tuples])).toEqual(ACCEPTED);
    });

    it("takes four megabytes of long integers, exactly", async () => {
      const base = 7n ** 1180n;
      const obligation = valueOf(
        loop("concat", 0, 4200, unary("singleton", binary("add", binary("power", 7, 1180), x))),
      );
      const integers = Array.from({ length: 4200 }, (_, n) => base + BigInt(n));
      expect(await checker.check(obligation, [integers])).toEqual(ACCEPTED);
    });
  },
);
