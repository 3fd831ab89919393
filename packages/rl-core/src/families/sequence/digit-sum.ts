import { at, indices } from "../../contracts/discrete/lists.ts";
import { defineFamily } from "../../generation/family.ts";
import { differences, observe, SEQUENCE_FAMILY } from "./observations.ts";

const SHOWN = 12;
const SMALL_BASES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The digit sum's argument is told. A draw is kept only if no other base fits the shown values. */
export const sequenceDigitSum = defineFamily({
  ...SEQUENCE_FAMILY,
  name: "sequence_digit_sum",
  levels: [
    { bases: [10], inner: 20, outer: 5, sloped: false },
    { bases: [10], inner: 99, outer: 12, sloped: false },
    { bases: [10], inner: 999, outer: 20, sloped: true },
    { bases: SMALL_BASES, inner: 99, outer: 30, sloped: true },
    { bases: SMALL_BASES, inner: 9999, outer: 99, sloped: true },
  ],
  draw(random, { bases, inner, outer, sloped }) {
    const base = random.pick(bases);
    const [step, start] = [random.integer(2, inner), random.integer(1, inner)];
    const [a, c] = [random.integer(1, outer), random.integer(0, outer)];
    const b = sloped ? random.integer(1, outer) : 0;
    // Second differences take out b*n + c, and leave a times those of the digit sums.
    const bends = (candidate: number): number[] =>
      differences(differences(indices(SHOWN).map((n) => digitSum(step * n + start, candidate))));
    const own = bends(base);
    if (bases.filter((candidate) => areProportional(own, bends(candidate))).length !== 1) {
      return undefined;
    }
    const rule =
      `The rule is f(n) = a*s(${step}*n + ${start}) + ${sloped ? "b*n + c" : "c"}, for natural ` +
      `numbers ${sloped ? "a, b" : "a"} and c, where s is the sum of the digits in ` +
      `${bases.length === 1 ? `base ${base}` : "some base from 2 to 10"}.`;
    return observe(SHOWN, rule, (n) => a * digitSum(step * n + start, base) + b * n + c);
  },
});

function digitSum(value: number, base: number): number {
  return value === 0 ? 0 : (value % base) + digitSum(Math.floor(value / base), base);
}

/** False if either is all zeros. */
function areProportional(first: readonly number[], second: readonly number[]): boolean {
  const pivot = first.findIndex((value) => value !== 0);
  if (pivot < 0 || second[pivot] === 0) return false;
  return first.every((value, i) => value * at(second, pivot) === at(second, i) * at(first, pivot));
}
