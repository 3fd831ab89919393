import { modulo } from "../../../reference/numbers.ts";
import { exactInteger } from "../../../specification/fields.ts";

/** A field for an integer of at most so many digits. */
export function integerOfDigits(digits: number): typeof exactInteger {
  const bound = 10n ** BigInt(digits);
  return exactInteger.refine((n) => -bound < n && n < bound, `expected at most ${digits} digits`);
}

export function modulusOfDigits(digits: number): typeof exactInteger {
  return integerOfDigits(digits).refine((n) => n >= 2, "expected a modulus of 2 or more");
}

/** The inverse from 0 to `modulus - 1` by Euclid's extended algorithm, if there is one. */
export function invertModulo(value: bigint, modulus: bigint): bigint | undefined {
  let [remainder, nextRemainder] = [modulus, modulo(value, modulus)];
  let [multiplier, nextMultiplier] = [0n, 1n];
  while (nextRemainder !== 0n) {
    const quotient = remainder / nextRemainder;
    [remainder, nextRemainder] = [nextRemainder, remainder - quotient * nextRemainder];
    [multiplier, nextMultiplier] = [nextMultiplier, multiplier - quotient * nextMultiplier];
  }
  return remainder === 1n ? modulo(multiplier, modulus) : undefined;
}
