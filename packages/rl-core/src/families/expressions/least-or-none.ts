import { minimum } from "../../contracts/expressions/minimum.ts";
import { defineFamily } from "../../generation/family.ts";
import { type CongruenceForm, drawCongruence } from "./congruence.ts";
import {
  drawRange,
  drawSome,
  drawWithin,
  primesIn,
  type RangeLevel,
  type Span,
} from "./drawing.ts";
import { leastGuesses } from "./guessing.ts";

interface Level extends RangeLevel {
  /** Every modulus is one shared factor times a cofactor of its own. */
  readonly shared: Span;
  readonly cofactors: readonly number[];
  /** The first two are plain, so that they can contradict each other. */
  readonly forms: readonly CongruenceForm[];
  /** One task in this many has no solution: few, or null would be a good guess. */
  readonly noneOneIn: number;
}

const TWO = ["plain", "plain"] as const;

const levels: readonly Level[] = [
  {
    start: [0, 20],
    length: [6, 12],
    shared: [2, 3],
    cofactors: [1, 2, 3],
    forms: TWO,
    noneOneIn: 16,
  },
  {
    start: [0, 99],
    length: [40, 120],
    shared: [2, 4],
    cofactors: [2, 3, 5],
    forms: TWO,
    noneOneIn: 16,
  },
  {
    start: [0, 999],
    length: [600, 1500],
    shared: [2, 6],
    cofactors: primesIn(7, 23),
    forms: TWO,
    noneOneIn: 70,
  },
  {
    start: [0, 9999],
    length: [3000, 6000],
    shared: [2, 6],
    cofactors: primesIn(5, 19),
    forms: [...TWO, "linear"],
    noneOneIn: 70,
  },
  {
    start: [0, 99_999],
    length: [8000, 15_000],
    shared: [4, 12],
    cofactors: primesIn(7, 29),
    forms: [...TWO, "quadratic"],
    noneOneIn: 70,
  },
  {
    start: [0, 999_999],
    length: [15_000, 25_000],
    shared: [6, 15],
    cofactors: primesIn(5, 23),
    forms: [...TWO, "linear", "quadratic"],
    noneOneIn: 70,
  },
];

/** The least solution of congruences whose moduli share a factor, or the claim that they clash. */
export const leastOrNone = defineFamily({
  name: "least_or_none",
  contract: minimum,
  levels,
  draw(random, level) {
    const range = drawRange(random, level);
    const planted = drawWithin(random, range);
    const shared = random.integer(...level.shared);
    const clash = random.integer(1, level.noneOneIn) === 1 ? random.integer(1, shared - 1) : 0;
    const conditions = drawSome(random, level.forms.length, level.cofactors).map((cofactor, i) =>
      drawCongruence(
        random,
        level.forms[i] ?? "plain",
        shared * cofactor,
        i === 0 ? planted + clash : planted,
      ),
    );
    return { expression: conditions.join(" and "), ...range, allow_none: true };
  },
  shortcuts: (spec) => ({
    none: { answer: [] },
    ...Object.fromEntries(
      Object.entries(leastGuesses(spec)).map(([name, { answer }]) => [name, { answer: [answer] }]),
    ),
  }),
});
