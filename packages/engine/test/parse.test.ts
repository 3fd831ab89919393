import fc from "fast-check";
import { expect, test } from "vitest";
import { MathCheckError, parseExpression } from "../src/index.ts";

/** The tree with every grouping spelled out. */
function bracketed(node) {
  switch (node.kind) {
    case "literal":
      return String(node.value);
    case "name":
      return node.name;
    case "unary":
      return `(${node.operator} ${bracketed(node.operand)})`;
    case "and":
    case "or":
      return `(${node.operands.map(bracketed).join(` ${node.kind} `)})`;
    case "conditional":
      return `(${[node.whenTrue, node.condition, node.whenFalse].map(bracketed).join(" ? ")})`;
    case "index":
      return `${bracketed(node.list)}[${node.indices.map(bracketed).join("][")}]`;
    default: {
      const links = node.links.map(({ operator, operand }) => `${operator} ${bracketed(operand)}`);
      return `(${bracketed(node.first)} ${links.join(" ")})`;
    }
  }
}

test.each([
  ["1 + 2*3 - 4", "(1 + (2 * 3) - 4)"],
  ["-2**2", "(- (2 ** 2))"],
  ["2**-x**3", "(2 ** (- (x ** 3)))"],
  ["-7 // 3 % 2", "((- 7) // 3 % 2)"],
  ["not x == 3 and x < 5 or y", "(((not (x == 3)) and (x < 5)) or y)"],
  ["2 < x <= 7 != x", "(2 < x <= 7 != x)"],
  ["x not in y", "(x not in y)"],
  ["a if b else c if d else e", "(a ? b ? (c ? d ? e))"],
  ["-a[0][1]**2", "(- (a[0][1] ** 2))"],
  ["1_000 + .5 + 2.", "(1000 + 0.5 + 2)"],
  ["android + iffy", "(android + iffy)"],
])("%s groups as in Python", (text, grouping) => {
  expect(bracketed(parseExpression(text))).toBe(grouping);
});

test.each([
  ["", "column 1: expected a value, found the end"],
  ["x +", "column 4: expected a value, found the end"],
  ["(x + 1", 'column 7: expected ")", found the end'],
  ["x y", 'column 3: expected an operator or the end, found "y"'],
  ["x ^ 2", 'column 3: unexpected character "^"; a power is written **'],
  ["x = 2", "equality is written =="],
  ["1e3", 'column 1: expected a number such as 12 or 0.5, found "1e3"'],
  ["x + 007", "column 5: expected a number"],
  ["[1,,2]", 'column 4: expected "]", found ","'],
  ["max(x for x in y, 2)", 'column 17: expected ")"'],
  ["__import__('os')", "column 12: unexpected character"],
  ["x.real", "column 2: unexpected character"],
])("%j is refused with its column", (text, message) => {
  expect(() => parseExpression(text)).toThrow(message);
});

test.each([
  ["brackets", (depth) => `${"1+(".repeat(depth)}1${")".repeat(depth)}`],
  ["calls", (depth) => `${"f(1, ".repeat(depth)}1${")".repeat(depth)}`],
  ["signs", (depth) => `${"-".repeat(depth)}1`],
  ["powers", (depth) => `${"1**".repeat(depth)}1`],
])("%s nest 100 deep, and deeper ones are refused", (_, nested) => {
  expect(parseExpression(nested(100)).column).toBe(1);
  expect(() => parseExpression(nested(3000))).toThrow("nested more than 100 levels deep");
});

test("any text is parsed, or refused at a column inside it", () => {
  const piece = fc.constantFrom(
    ..."x 1 0.5 ( ) [ ] , + - ** < == : é \n".split(" "),
    " not ",
    " in ",
    " if ",
    " else ",
    " for ",
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
      try {
        expect(parseExpression(text).column).toBeLessThanOrEqual(text.length);
      } catch (error) {
        expect(error).toBeInstanceOf(MathCheckError);
        expect(Number(/column (\d+)/.exec(error.message)[1])).toBeLessThanOrEqual(text.length + 1);
      }
    }),
    { numRuns: 3000 },
  );
});
