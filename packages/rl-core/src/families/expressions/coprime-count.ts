import { count } from "../../contracts/expressions/count.ts";
import { defineFamily } from "../../generation/family.ts";
import {
  ascending,
  drawDistinct,
  drawRange,
  drawSome,
  primesIn,
  type RangeLevel,
} from "./drawing.ts";
import { countGuesses } from "./guessing.ts";
import { grouped, polynomial } from "./writing.ts";

interface Level extends RangeLevel {
  /** The modulus is the product of `count` of these. */
  readonly primes: readonly number[];
  readonly count: number;
  /** How many factors x + k must all be prime to it. */
  readonly shifts: number;
}

const levels: readonly Level[] = [
  { start: [1, 60], length: [3, 20], primes: primesIn(2, 7), count: 1, shifts: 1 },
  { start: [1, 99], length: [20, 150], primes: primesIn(2, 11), count: 2, shifts: 1 },
  { start: [1, 999], length: [100, 900], primes: primesIn(3, 13), count: 2, shifts: 2 },
  { start: [1, 3000], length: [400, 1500], primes: primesIn(3, 17), count: 3, shifts: 2 },
  { start: [1, 3000], length: [1000, 3000], primes: primesIn(3, 19), count: 4, shifts: 2 },
  { start: [1, 3000], length: [2000, 3200], primes: primesIn(5, 23), count: 5, shifts: 3 },
];

/** A sieve: how many x make a product of shifts of x prime to a given number. */
export const coprimeCount = defineFamily({
  name: "coprime_count",
  contract: count,
  levels,
  draw(random, level) {
    const modulus = drawSome(random, level.count, level.primes).reduce((a, b) => a * b);
    const shifts = level.shifts === 1 ? [0] : drawDistinct(random, level.shifts, [0, 12]);
    const product = ascending(shifts).map((shift) => grouped(polynomial(1, shift)));
    return {
      expression: `gcd(${product.join("*")}, ${modulus}) == 1`,
      ...drawRange(random, level),
    };
  },
  shortcuts(spec) {
    const modulus = Number(/(\d+)\) == 1$/.exec(spec.expression)?.[1]);
    const length = spec.stop - spec.start;
    const share = primesIn(2, 23).reduce((left, p) => (modulus % p ? left : left - left / p), 1);
    return {
      ...countGuesses(spec),
      range_over_modulus: { answer: Math.floor(length / modulus) },
      totient_share: { answer: Math.round(length * share) },
      totient_share_for_each_factor: {
        answer: Math.round(length * share ** spec.expression.split("*").length),
      },
    };
  },
});
