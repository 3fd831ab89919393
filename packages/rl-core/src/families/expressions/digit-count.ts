import { count } from "../../contracts/expressions/count.ts";
import { defineFamily } from "../../generation/family.ts";
import type { Random } from "../../generation/random.ts";
import { drawRange, drawSome, type RangeLevel } from "./drawing.ts";
import { countGuesses } from "./guessing.ts";

type Condition = (random: Random) => string;

interface Level extends RangeLevel {
  /** One condition is drawn from each group. */
  readonly groups: readonly (readonly Condition[])[];
}

const hasDigit: Condition = (random) => `${random.integer(0, 9)} in digits(x)`;
const lacksDigit: Condition = (random) => `${random.integer(0, 9)} not in digits(x)`;
const lacksDigits: Condition = (random) =>
  `all(d not in [${drawSome(random, 2, [1, 2, 3, 4, 5, 6, 7, 8, 9]).sort().join(", ")}] for d in digits(x))`;
const smallSum: Condition = (random) => `sum(digits(x)) < ${random.integer(5, 15)}`;
const boundedSum: Condition = (random) =>
  `sum(digits(x)) ${random.pick(["<", ">"])} ${random.integer(13, 20)}`;
const primeSum: Condition = () => "is_prime(sum(digits(x)))";
const spread: Condition = (random) => `max(digits(x)) - min(digits(x)) > ${random.integer(3, 6)}`;
const remainder =
  (operator: string, moduli: readonly number[]): Condition =>
  (random) => {
    const modulus = random.pick(moduli);
    return `x % ${modulus} ${operator} ${random.integer(0, modulus - 1)}`;
  };
const either =
  (first: Condition, second: Condition): Condition =>
  (random) =>
    `(${first(random)} or ${second(random)})`;

const levels: readonly Level[] = [
  { start: [0, 40], length: [3, 20], groups: [[lacksDigit]] },
  { start: [0, 200], length: [20, 120], groups: [[hasDigit, lacksDigit, smallSum]] },
  { start: [300, 3000], length: [400, 1400], groups: [[boundedSum, primeSum], [hasDigit]] },
  {
    start: [1000, 6000],
    length: [1000, 2400],
    groups: [[remainder("!=", [3, 4, 5])], [boundedSum, primeSum], [hasDigit]],
  },
  {
    start: [1000, 7000],
    length: [1500, 3000],
    groups: [[remainder("==", [4, 5, 6])], [either(primeSum, lacksDigits)], [boundedSum, spread]],
  },
  {
    start: [10_000, 90_000],
    length: [3000, 6000],
    groups: [
      [remainder("==", [7, 11, 13])],
      [either(primeSum, lacksDigits)],
      [either(boundedSum, hasDigit)],
      [spread],
    ],
  },
];

/** How many integers of a range meet conditions on their decimal digits. */
export const digitCount = defineFamily({
  name: "digit_count",
  contract: count,
  levels,
  draw: (random, level) => ({
    expression: level.groups.map((group) => random.pick(group)(random)).join(" and "),
    ...drawRange(random, level),
  }),
  shortcuts: (spec) => ({
    ...countGuesses(spec),
    a_tenth_of_the_range: { answer: Math.round((spec.stop - spec.start) / 10) },
  }),
});
