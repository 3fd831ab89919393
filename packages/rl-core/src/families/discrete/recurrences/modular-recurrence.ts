import { indices } from "../../../contracts/discrete/lists.ts";
import { recurrence } from "../../../contracts/discrete/recurrences/recurrence.ts";
import { defineFamily } from "../../../generation/family.ts";
import { continuations } from "./guesses.ts";

const PRODUCT = "a[n-1]*a[n-2]";
const LOOK_BACK = "a[a[n-1] % n]";

/** Products of terms modulo a number. At higher levels a term says which earlier one to use. */
export const modularRecurrence = defineFamily({
  name: "modular_recurrence",
  contract: recurrence,
  levels: [
    { order: 1, terms: 3, moduli: [7, 30], head: "a[n-1]**2", scaled: [] },
    { order: 2, terms: 6, moduli: [11, 40], head: PRODUCT, scaled: [] },
    { order: 2, terms: 12, moduli: [41, 99], head: PRODUCT, scaled: ["n"] },
    { order: 2, terms: 24, moduli: [101, 999], head: PRODUCT, scaled: [LOOK_BACK, "n"] },
    {
      order: 3,
      terms: 48,
      moduli: [1001, 9999],
      head: PRODUCT,
      scaled: [LOOK_BACK, "a[n-3]*a[n // 2]", "n"],
    },
  ] as const,
  draw(random, { order, terms, moduli, head, scaled }) {
    const modulus = random.integer(moduli[0], moduli[1]);
    const others = scaled.map((term) => `${random.integer(2, 19)}*${term}`);
    return {
      initial: indices(order).map(() => random.integer(1, modulus - 1)),
      rule: `(${[head, ...others, random.integer(1, modulus - 1)].join(" + ")}) % ${modulus}`,
      terms,
    };
  },
  shortcuts: continuations,
});
