import { indices } from "../../../contracts/discrete/lists.ts";
import { recurrence } from "../../../contracts/discrete/recurrences/recurrence.ts";
import { defineFamily } from "../../../generation/family.ts";
import { continuations } from "./guesses.ts";

/** Constant coefficients and a polynomial in n, with no modulus, so the terms grow long. */
export const linearRecurrence = defineFamily({
  name: "linear_recurrence",
  contract: recurrence,
  levels: [
    { order: 1, terms: 3, factor: 4, start: 30, forcing: [""], signed: false },
    { order: 2, terms: 6, factor: 3, start: 12, forcing: [""], signed: true },
    { order: 2, terms: 10, factor: 5, start: 30, forcing: ["n", ""], signed: true },
    { order: 3, terms: 18, factor: 7, start: 50, forcing: ["n", ""], signed: true },
    { order: 4, terms: 32, factor: 12, start: 99, forcing: ["n**2", "n", ""], signed: true },
  ],
  draw(random, { order, terms, factor, start, forcing, signed }) {
    const term = (most: number, of: string): string => {
      const sign = signed && random.chance(40) ? "-" : "+";
      const size = random.integer(1, most);
      return `${sign} ${of === "" ? size : size === 1 ? of : `${size}*${of}`}`;
    };
    const sum = [
      ...indices(order).map((back) => term(factor, `a[n-${back + 1}]`)),
      ...forcing.map((power) => term(power === "" ? start : factor, power)),
    ];
    return {
      initial: indices(order).map(() => random.integer(signed ? -start : 0, start)),
      rule: sum.join(" ").replace(/^\+ /, "").replace(/^- /, "-"),
      terms,
    };
  },
  shortcuts: continuations,
});
