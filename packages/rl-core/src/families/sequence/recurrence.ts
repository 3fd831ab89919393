import { at, total } from "../../contracts/discrete/lists.ts";
import { defineFamily } from "../../generation/family.ts";
import { drawIntegers } from "../algebra/draws.ts";
import { observe, SEQUENCE_FAMILY } from "./observations.ts";

/**
 * With its constant, the rule is a homogeneous recurrence of order `order + 1`. Two of those that
 * agree on twice as many values agree for ever, and two more are shown.
 */
export const sequenceRecurrence = defineFamily({
  ...SEQUENCE_FAMILY,
  name: "sequence_recurrence",
  levels: [
    { order: 1, factor: 5, start: 20 },
    { order: 2, factor: 3, start: 9 },
    { order: 2, factor: 6, start: 99 },
    { order: 3, factor: 4, start: 50 },
    { order: 4, factor: 4, start: 99 },
  ],
  draw(random, { order, factor, start }) {
    const initial = drawIntegers(random, order, [1, start]);
    const factors = drawIntegers(random, order, [order === 1 ? 2 : 1, factor]);
    const constant = random.integer(0, start);
    const terms = factors.map((_, back) => `a${back + 1}*f(n-${back + 1})`);
    const rule =
      `The rule is f(n) = ${terms.join(" + ")} + c for n >= ${order}, ` +
      "with natural numbers as coefficients.";
    return observe(
      2 * order + 4,
      rule,
      (n, earlier) =>
        initial[n] ?? constant + total(factors.map((a, back) => a * at(earlier, n - 1 - back))),
    );
  },
});
