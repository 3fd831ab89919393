import type { Axis } from "../../contracts/expressions/domain.ts";
import type { Interval } from "../../contracts/expressions/interval.ts";
import type { Optimization } from "../../contracts/expressions/optimize.ts";
import { namesOf } from "../../contracts/expressions/variables.ts";
import { referenceFunction } from "../../reference/evaluate.ts";
import { add, divide, type Exact, multiply } from "../../reference/numbers.ts";

/** The moduli that a reader sees in an expression. */
function moduliOf(expression: string): number[] {
  return [...expression.matchAll(/% (\d+)/g)].map(([, modulus]) => Number(modulus));
}

/** What is left of a condition for a reader who stops at the first `and` or `or`. */
export function firstCondition(expression: string): string {
  return expression.split(/ (?:and|or) /)[0] ?? expression;
}

type Guesses<Answer> = Record<string, { answer: Answer }>;

/** Counts that need no more than the range, the moduli or one of the conditions. */
export function countGuesses(spec: Interval): Guesses<number> {
  const length = spec.stop - spec.start;
  const moduli = moduliOf(spec.expression);
  const [first = 1] = moduli;
  const product = moduli.reduce((a, b) => a * b, 1);
  return {
    zero: { answer: 0 },
    whole_range: { answer: length },
    half_the_range: { answer: Math.round(length / 2) },
    range_over_modulus: { answer: Math.floor(length / first) },
    range_over_modulus_rounded_up: { answer: Math.ceil(length / first) },
    range_over_moduli: { answer: Math.round(length / product) },
  };
}

/** Sums that need only the first and last terms. */
export function sumGuesses({ expression, start, stop }: Interval): Guesses<Exact> {
  const termAt = referenceFunction<Exact>(expression, ["x"]);
  const [first, last] = [termAt(BigInt(start)), termAt(BigInt(stop - 1))];
  return {
    zero: { answer: 0n },
    first_term: { answer: first },
    last_term: { answer: last },
    as_a_progression: { answer: divide(multiply(add(first, last), BigInt(stop - start)), 2n) },
  };
}

/** Candidates for a least solution: the bounds, and the least that meets any one condition. */
export function leastGuesses(spec: Interval): Guesses<number> {
  const guesses: Guesses<number> = {
    start: { answer: spec.start },
    last: { answer: spec.stop - 1 },
    middle: { answer: Math.floor((spec.start + spec.stop) / 2) },
  };
  spec.expression.split(" and ").forEach((expression, i) => {
    const holds = referenceFunction<boolean>(expression, ["x"]);
    let answer = spec.start;
    while (answer < spec.stop && !holds(BigInt(answer))) answer++;
    guesses[`condition_${i + 1}_alone`] = { answer };
  });
  return guesses;
}

/** Values that need no more than the numbers in sight. */
export function valueGuesses({ expression }: { expression: string }): Guesses<bigint> {
  const numbers = (expression.match(/\d+/g) ?? []).map(BigInt);
  return {
    zero: { answer: 0n },
    one: { answer: 1n },
    first_number: { answer: numbers[0] ?? 0n },
    last_number: { answer: numbers.at(-1) ?? 0n },
    sum_of_numbers: { answer: numbers.reduce((a, b) => a + b, 0n) },
  };
}

type Claim = { answer: bigint; points: number[][] } | undefined;

/** The claim that a point is optimal, with the objective's true value there. */
export function claimAt({ objective, variables }: Optimization, point: number[]): Claim {
  const valueAt = referenceFunction<bigint>(objective, namesOf(variables));
  return { answer: valueAt(...point.map(BigInt)), points: [point] };
}

/** Points that the bounds alone suggest. */
export function boxGuesses(spec: Optimization): Record<string, Claim> {
  const at = (coordinate: (axis: Axis) => number): Claim =>
    claimAt(spec, spec.variables.map(coordinate));
  return {
    lowest_corner: at(({ start }) => start),
    highest_corner: at(({ stop }) => stop - 1),
    centre_of_box: at(({ start, stop }) => Math.floor((start + stop) / 2)),
    origin: at(() => 0),
  };
}
