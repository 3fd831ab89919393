import { minimum } from "../../contracts/expressions/minimum.ts";
import { defineFamily } from "../../generation/family.ts";
import { type CongruenceForm, drawCongruence } from "./congruence.ts";
import { drawRange, drawSome, drawWithin, primesIn, type RangeLevel } from "./drawing.ts";
import { leastGuesses } from "./guessing.ts";

interface Level extends RangeLevel {
  readonly moduli: readonly number[];
  readonly forms: readonly CongruenceForm[];
}

const levels: readonly Level[] = [
  { start: [0, 30], length: [5, 15], moduli: [2, 3, 4, 5, 6, 7, 8, 9], forms: ["plain"] },
  { start: [0, 60], length: [30, 90], moduli: [3, 4, 5, 7, 8, 9], forms: ["plain", "plain"] },
  { start: [0, 999], length: [400, 900], moduli: primesIn(11, 31), forms: ["plain", "plain"] },
  {
    start: [0, 9999],
    length: [2000, 5000],
    moduli: primesIn(7, 23),
    forms: ["plain", "plain", "linear"],
  },
  {
    start: [0, 99_999],
    length: [8000, 15_000],
    moduli: primesIn(17, 47),
    forms: ["linear", "linear", "linear"],
  },
  {
    start: [0, 999_999],
    length: [15_000, 25_000],
    moduli: primesIn(29, 97),
    forms: ["linear", "quadratic", "quadratic"],
  },
];

/** The least integer of a range that solves simultaneous congruences. */
export const boundedMinimum = defineFamily({
  name: "bounded_minimum",
  contract: minimum,
  levels,
  draw(random, level) {
    const range = drawRange(random, level);
    const planted = drawWithin(random, range);
    const conditions = drawSome(random, level.forms.length, level.moduli).map((modulus, i) =>
      drawCongruence(random, level.forms[i] ?? "plain", modulus, planted),
    );
    return { expression: conditions.join(" and "), ...range };
  },
  shortcuts: leastGuesses,
});
