import { at } from "../../contracts/discrete/lists.ts";
import { defineFamily } from "../../generation/family.ts";
import { gcd, powerModulo } from "../../reference/numbers.ts";
import { drawPrime } from "../algebra/draws.ts";
import { differences, observe, SEQUENCE_FAMILY } from "./observations.ts";

const SHOWN = 10;

/** Modulo a prime that is known, three values determine the rest. */
export const sequenceModularPower = defineFamily({
  ...SEQUENCE_FAMILY,
  name: "sequence_modular_power",
  levels: [
    { primes: [11, 31], shifted: false, told: true },
    { primes: [23, 97], shifted: true, told: true },
    { primes: [101, 499], shifted: true, told: true },
    { primes: [101, 499], shifted: true, told: false },
    { primes: [1009, 9973], shifted: true, told: false },
  ] as const,
  draw(random, { primes, shifted, told }) {
    const m = drawPrime(random, primes);
    const [a, b] = [random.integer(1, m - 1), random.integer(2, m - 2)];
    const c = shifted ? random.integer(1, m - 1) : 0;
    const rule =
      `The rule is f(n) = ${shifted ? "(a*b^n + c)" : "a*b^n"} mod ${told ? m : "m"}, for natural ` +
      `numbers ${shifted ? "a, b and c" : "a and b"}${told ? "" : " and a prime m"}.`;
    const power = (n: number): number => Number(powerModulo(BigInt(b), BigInt(n), BigInt(m)));
    const task = observe(SHOWN, rule, (n) => (a * power(n) + c) % m);
    return told || multipleOfModulus(task.train) === m ? task : undefined;
  },
});

/** The steps are geometric under any modulus that fits, which therefore divides this. */
function multipleOfModulus(values: readonly number[]): number {
  const steps = differences(values);
  const gaps = steps.slice(2).map((step, i) => BigInt(at(steps, i + 1) ** 2 - at(steps, i) * step));
  return Number(gaps.reduce((divisor, gap) => gcd(divisor, gap), 0n));
}
