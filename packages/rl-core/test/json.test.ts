import fc from "fast-check";
import { expect, test } from "vitest";
import { readExactly, readJson } from "../src/json/read.ts";

function attempt(read, text) {
  try {
    return read(text);
  } catch (error) {
    return error;
  }
}

const string = fc
  .string({ unit: fc.constantFrom(...'a"\\:{[1.\ud800'), maxLength: 4 })
  .map((text) => JSON.stringify(text));
const key = fc.oneof(string, fc.constantFrom('"a"', '"\\u0061"', '"__proto__"'));
const number = fc.constantFrom("0", "-0", "7", "-7", "1.0", "1e2", "9007199254740993", "null");
const { value: text } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, string, number, tie("list"), tie("object")),
  list: fc.array(tie("value"), { maxLength: 3 }).map((items) => `[${items}]`),
  object: fc
    .array(fc.tuple(key, tie("value")), { maxLength: 3 })
    .map((members) => `{${members.map((member) => member.join(":"))}}`),
}));

test("the quick reader agrees with the exact one, on whole and on damaged JSON", () => {
  fc.assert(
    fc.property(text, fc.nat(80), (whole, cut) => {
      for (const each of [whole, whole.slice(0, cut) + whole.slice(cut + 1)]) {
        expect(attempt(readJson, each)).toEqual(attempt(readExactly, each));
      }
    }),
    { numRuns: 3000 },
  );
});

test.each([16, 17, 64, 65, 100_000])("they agree at a depth of %i", (depth) => {
  const nested = "[".repeat(depth) + "]".repeat(depth);
  expect(attempt(readJson, nested)).toEqual(attempt(readExactly, nested));
});
