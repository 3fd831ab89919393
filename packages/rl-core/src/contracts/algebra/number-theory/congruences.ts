import { z } from "zod";
import { gcd, modulo } from "../../../reference/numbers.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract } from "../../../specification/contract.ts";
import { displayLines } from "../wording.ts";
import { integerOfDigits, invertModulo, modulusOfDigits } from "./integers.ts";

// Together these keep every answer below 900 digits.
const DIGITS = 30;
const MOST_CONGRUENCES = 30;

const congruence = z.strictObject({
  residue: integerOfDigits(DIGITS),
  modulus: modulusOfDigits(DIGITS),
});

/**
 * Solutions repeat with the moduli's least common multiple, so the one below it is the least.
 * There is one exactly when every two congruences agree modulo their moduli's common divisor.
 */
export const congruences = defineContract({
  kind: "congruences",
  scope: "encoded_congruences_least_nonnegative_solution",
  fields: { congruences: z.array(congruence).min(1).max(MOST_CONGRUENCES) },
  prompt: (spec) =>
    "Find the least nonnegative integer x such that" +
    displayLines(spec.congruences.map((c) => `x ≡ ${c.residue} (mod ${c.modulus})`)).trimEnd(),
  submission: () => ({ answer: shape.natural("x") }),
  obligation: (spec) => ({
    data: { system: spec.congruences.map(({ residue, modulus }) => [residue, modulus]) },
    task: [
      {
        require: "all((a - b) % gcd(m, n) == 0 for a, m in system for b, n in system)",
        otherwise: "two of the congruences contradict each other",
      },
      { let: "period", be: "reduce(lambda multiple, pair: lcm(multiple, pair[1]), system, 1)" },
    ],
    answer: [
      {
        require: "all((answer - a) % m == 0 for a, m in system)",
        otherwise: "a congruence does not hold",
      },
      { require: "answer < period", otherwise: "there is a smaller solution" },
    ],
  }),
  solve(spec) {
    const solutions = merge(spec.congruences);
    return solutions && { answer: solutions.least };
  },
  controls: (spec, { answer }) => ({
    not_least: { answer: answer + (merge(spec.congruences)?.period ?? 0n) },
    first_ignored: { answer: merge(spec.congruences.slice(1))?.least ?? 0n },
    last_ignored: { answer: merge(spec.congruences.slice(0, -1))?.least ?? 0n },
    one_more: { answer: answer + 1n },
  }),
});

/** Folds the congruences into one, unless they contradict each other. */
export function merge(
  system: readonly z.output<typeof congruence>[],
): { least: bigint; period: bigint } | undefined {
  let [least, period] = [0n, 1n];
  for (const { residue, modulus } of system) {
    const [gap, common] = [BigInt(residue) - least, gcd(period, BigInt(modulus))];
    if (gap % common !== 0n) return undefined;
    const growth = BigInt(modulus) / common;
    const inverse = invertModulo(period / common, growth) ?? 0n;
    least += period * modulo((gap / common) * inverse, growth);
    period *= growth;
  }
  return { least, period };
}
