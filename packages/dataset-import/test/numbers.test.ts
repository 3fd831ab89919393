import { parseExpression } from "@mathcheck/engine";
import { Fraction, referenceFunction } from "@mathcheck/rl-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { printExpression } from "../src/expression/print.ts";
import { statedQuantities } from "../src/numbers/quantities.ts";
import { unitFactors } from "../src/numbers/units.ts";

const states = (text, number) => statedQuantities(text).has(new Fraction(number).toFraction());

it.each([
  ["$1,200,000.50 in all", ["1200000.5"], ["200", "1200"]],
  ["lengths 3,4,5", ["3", "4", "5"], ["345"]],
  ["a 120-page book.5 of them", ["120", "5"], ["0.5"]],
  ["It costs $.25", ["0.25", "25"], []],
  ["50 cents", ["50", "0.5"], []],
  ["20% off", ["20", "0.2", "0.8", "1.2"], ["5"]],
  ["twelve percent", ["12", "0.12"], []],
  ["Twenty-five cows", ["25"], ["205"]],
  ["five twenty-dollar bills", ["5", "20"], ["25", "100"]],
  ["three hundred and forty-two", ["342"], []],
  ["two thousand five hundred", ["2500"], []],
  ["a dozen, or 3 dozen", ["12", "36"], []],
  ["2.5 million, or 40k", ["2500000", "40000"], []],
  ["2/5 of them", ["2", "5", "0.4"], []],
  ["1 1/2 cups and 2¼ more", ["1.5", "2.25"], ["5.5"]],
  ["two thirds", ["2", "3", "2/3"], ["7/3"]],
  ["two and a half", ["2.5"], []],
  ["it triples, then is halved", ["3", "2"], []],
  ["often, at a tent, 3/0", ["3"], ["10"]],
])("reads the numbers in %j", (text, present, absent) => {
  expect([...present, ...absent].filter((number) => states(text, number))).toEqual(present);
});

it("finds any whole number, with or without separators", () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 30n), fc.boolean(), (number, grouped) =>
      states(`She has ${grouped ? number.toLocaleString("en-US") : number}.`, number),
    ),
  );
});

it("allows a conversion factor only where its unit is named", () => {
  expect(unitFactors("for 50 minutes")).toEqual(new Set(["60"]));
  expect(unitFactors("a mint sample")).toEqual(new Set());
});

it("prints an expression that has the value of the one it parsed", () => {
  const { expression } = fc.letrec((tie) => {
    const form = (write) =>
      fc.tuple(tie("expression"), tie("expression"), tie("expression")).map((e) => write(...e));
    const operator = fc.constantFrom("+", "-", "*", "/", "//", "%");
    return {
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom("3", "7", "0.25", "-2", "-3 ** 2", "1.5 ** 2"),
        fc.tuple(tie("expression"), operator, tie("expression")).map((parts) => parts.join(" ")),
        form((a, b, c) => `(${a} if not ${a} < ${b} <= ${c} or False else ${c})`),
        form((a, b, c) => `[${a}, (${b})][1] * max(${c}, 2)`),
        form((a, b) => `sum(k * ${a} for k in range(1, 4) if k != ${b})`),
      ),
    };
  });
  const valueOf = (text) => {
    try {
      return new Fraction(referenceFunction(text, [])()).toFraction();
    } catch (error) {
      return error.message;
    }
  };
  fc.assert(
    fc.property(expression, (text) => {
      expect(valueOf(printExpression(parseExpression(text)))).toBe(valueOf(text));
    }),
  );
});
