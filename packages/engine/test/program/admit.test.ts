import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { admitProgram, PROGRAM_REFUSALS, ProgramRefusal } from "../../src/index.ts";
import { ALLOWED_TOKENS } from "../../src/program/allowed.ts";
import { LEAN_TOKENS } from "../../src/program/vocabulary.ts";
import { HEAD, ORDINARY, REFUSED } from "./programs.ts";

test.each(Object.entries(ORDINARY))("admits %s, with either line end", (_, source) => {
  expect(admitProgram(source)).toBeTypeOf("string");
  expect(admitProgram(source.replaceAll("\n", "\r\n"))).toBe(admitProgram(source));
});

test.each(REFUSED)("refuses %s, however it is indented", (_, reason, source) => {
  for (const indent of ["", " ", "      ", "/- -/"]) {
    expect(admitProgram(source.replace(/^/gm, indent))).toMatchObject({ reason });
  }
});

test("the refusals above cover every reason", () => {
  expect(new Set(REFUSED.map(([, reason]) => reason))).toEqual(new Set(PROGRAM_REFUSALS));
});

test("a refusal gives its line and column", () => {
  expect(admitProgram(`-- 𝔽\n${HEAD} /- 𝔽 -/ sorry`).detail).toBe(
    'line 2, column 34: "sorry" is not allowed',
  );
});

test("a name may contain a refused word", () => {
  expect(admitProgram(`def partial_sum := 1\n${HEAD} partial_sum`)).toBeTypeOf("string");
});

test("comments give way to spaces, so that columns stay and tokens do not join", () => {
  expect(admitProgram(`/- a\n𝔽-/${HEAD} 1/-x-/2 -- b\n`)).toBe(`\n   ${HEAD} 1     2`);
});

test("every allowed token is one of Lean's", () => {
  expect([...ALLOWED_TOKENS].filter((token) => !LEAN_TOKENS.has(token))).toEqual([]);
});

describe("on random text", () => {
  const program = fc.constantFrom(...Object.values(ORDINARY));
  const piece = fc.oneof(
    fc.constantFrom(...ALLOWED_TOKENS),
    fc.constantFrom("/-", "-/", "--", "/--", "-", "/", "'", "'-'", '"', " ", "\n", "n", "1"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const damaged = fc
    .tuple(program, fc.array(fc.tuple(fc.nat(), fc.nat(2), piece), { maxLength: 3 }))
    .map(([source, edits]) =>
      edits.reduce((text, [place, length, inserted]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + inserted + text.slice(at + length);
      }, source),
    );

  test("what is admitted holds no comment or string, and is admitted again unchanged", () => {
    let admitted = 0;
    fc.assert(
      fc.property(damaged, (source) => {
        const result = admitProgram(source);
        if (result instanceof ProgramRefusal) return;
        admitted++;
        expect(result.replace(/'.'/g, "c")).not.toMatch(/--|\/-|["«`\t\r]/);
        expect(admitProgram(result)).toBe(result);
      }),
      { numRuns: 3000 },
    );
    expect(admitted).toBeGreaterThan(500);
  });

  test("no token outside the list gets in, at any gap between tokens", () => {
    const refused = [...LEAN_TOKENS].filter((t) => !ALLOWED_TOKENS.has(t) && !t.startsWith("/-"));
    fc.assert(
      fc.property(program, fc.nat(), fc.constantFrom(...refused), (source, place, token) => {
        const parts = admitProgram(source).split(" ");
        parts.splice(place % (parts.length + 1), 0, token);
        expect(admitProgram(parts.join(" "))).toMatchObject({ reason: "forbidden_syntax" });
      }),
      { numRuns: 2000 },
    );
  });
});
