import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import {
  decodeOutcomes,
  emitDefinitions,
  emitTheorem,
  encodeJob,
  Fraction,
  leanLibrary,
} from "@mathcheck/engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { binary, letting, loop, unary, valueOf, variable, when } from "./formulas.ts";

const x = variable(0);

describe("leanLibrary", () => {
  const path = (name) => `${name.replaceAll(".", "/")}.lean`;
  const source = (name) => readFileSync(join(leanLibrary.directory, path(name)), "utf8");

  it("lists every Lean file once", () => {
    const files = readdirSync(leanLibrary.directory, { recursive: true, encoding: "utf8" });
    expect(leanLibrary.modules.map(path).sort()).toEqual(
      files.filter((file) => file.endsWith(".lean")).sort(),
    );
  });

  it("imports nothing but its own earlier modules, and ends with the root", () => {
    leanLibrary.modules.forEach((name, index) => {
      const imports = [...source(name).matchAll(/^import (\S+)/gm)].map((match) => match[1]);
      expect(leanLibrary.modules.slice(0, index)).toEqual(expect.arrayContaining(imports));
    });
    expect(leanLibrary.modules.at(-1)).toBe("MathCheck");
  });

  it("has no word that could put code or a proof beyond the kernel's check", () => {
    const forbidden =
      /\b(sorry|admit|partial|unsafe|opaque|implemented_by|extern|csimp|native_decide|bv_decide|axiom)\b|\+native|debug\./;
    for (const name of leanLibrary.modules) expect(source(name), name).not.toMatch(forbidden);
  });
});

describe("encodeJob", () => {
  it("writes the budget, the steps with variables counted from inside, and each candidate", () => {
    const obligation = valueOf(loop("sum", 1, 4, letting([2], binary("index", variable(1), x))));
    expect(encodeJob(obligation, [[10n ** 20n], [[new Fraction(-7, 2), true, []]]])).toBe(
      "[65536,100000000,10000000,1,[[0,[0,1,4,[20,[20,[2]],[16,[0],[1]]]]]],[[1,[10,[0],[1]]]]," +
        "[[100000000000000000000],[[-7/2,true,[]]]]]",
    );
  });

  it.each([
    ["too few values", valueOf(1), [], /of 1 values \(answer\), got 0/],
    ["an inexact number", valueOf(1), [2 ** 53], /safe integer, got 9007199254740992/],
    ["a number with a fraction", valueOf(0.5), [1], /safe integer, got 0.5/],
    ["an unbound variable", valueOf(x), [1], /among the 0 that are bound, got level 0/],
  ])("refuses %s, as the emitter does", (_, obligation, answer, message) => {
    expect(() => encodeJob(obligation, [answer])).toThrow(message);
    expect(() => emitDefinitions(obligation, answer)).toThrow(message);
  });
});

describe("decodeOutcomes", () => {
  it("reads one outcome for each token", () => {
    expect(decodeOutcomes("A a0f t12u a3x")).toEqual([
      { kind: "accepted" },
      { kind: "stopped", part: "answer", step: 0, cause: "false" },
      { kind: "stopped", part: "task", step: 12, cause: "undefined" },
      { kind: "stopped", part: "answer", step: 3, cause: "exhausted" },
    ]);
    expect(decodeOutcomes("")).toEqual([]);
  });

  it.each(["!", "a", "AA", "A ", " A", "A\n", "a0f\n", "af", "a01f", "a-1f", "b0f", "a0g", "A  A"])(
    "gives nothing for %j",
    (line) => expect(decodeOutcomes(line)).toBeUndefined(),
  );
});

describe("emitDefinitions", () => {
  const odd = binary("notEqual", binary("modulo", x, 2), 0);

  it.each([
    [
      loop("sum", 17, 40, when(when(binary("less", 3, x), odd, false), 1, 0)),
      "(∑ x in 17 ..< 40, if 3 < x ∧ x % 2 ≠ 0 then 1 else 0)",
    ],
    [binary("subtract", binary("subtract", 1, 2), binary("subtract", 3, 4)), "(1 - 2 - (3 - 4))"],
    [unary("negate", unary("negate", binary("power", 2, 3))), "(-(-2 ^ 3))"],
    [
      loop("any", 0, 2, loop("all", 0, x, when(odd, true, binary("less", x, variable(1))))),
      "(∃ x in 0 ..< 2, ∀ x₁ in 0 ..< x, x % 2 ≠ 0 ∨ x < x₁)",
    ],
  ])("writes mathematics, with only the brackets it needs (%#)", (formula, text) => {
    expect(emitDefinitions(valueOf(formula), [0])).toContain(
      `define "value" ${text} fun value₀ =>`,
    );
  });

  it("keeps any label inside one string literal, and any name inside one identifier", () => {
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.string({ unit: "binary" })), (label) => {
        const task = [{ kind: "define", label, formula: { kind: "constant", value: 1 } }] as const;
        expect(emitDefinitions({ ...valueOf(1), task }, [1])).toMatch(
          /^ {2}define "(?:[ !#-[\]-~]|\\["\\]|\\u[\da-f]{4})*" 1 fun [a-zA-Z](?:\w*₀)? =>$/m,
        );
      }),
    );
  });
});

describe("emitTheorem", () => {
  it.each([
    ["false", true],
    ["undefined", true],
    ["exhausted", false],
  ] as const)(
    "computes once for the cause %s, and rejects only what was decided",
    (cause, rejects) => {
      const text = emitTheorem({ kind: "stopped", part: "answer", step: 2, cause });
      expect(text).toContain(`obligation.Establishes answer (.stopped .answer 2 .${cause})`);
      expect(text.match(/native_decide/g)).toHaveLength(1);
      expect(text.includes("¬ obligation.Accepts answer")).toBe(rejects);
    },
  );
});
