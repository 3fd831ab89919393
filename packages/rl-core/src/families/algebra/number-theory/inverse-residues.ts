import { modularInverse } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { gcd } from "../../../reference/numbers.ts";

/** Invert a residue. Euclid's algorithm takes about two steps for each digit of the modulus. */
export const inverseResidues = defineFamily({
  name: "inverse_residues",
  contract: modularInverse,
  levels: [
    { least: 5n, most: 120n },
    { least: 121n, most: 1000n },
    { least: 1001n, most: 20_000n },
    { least: 10n ** 7n, most: 10n ** 8n },
    { least: 10n ** 19n, most: 10n ** 20n },
  ],
  draw(random, { least, most }) {
    const modulus = random.bigint(least, most);
    const value = random.bigint(2n, modulus - 2n);
    return gcd(value, modulus) === 1n ? { value, modulus } : undefined;
  },
  shortcuts(spec) {
    const [value, modulus] = [BigInt(spec.value), BigInt(spec.modulus)];
    return {
      the_value: { answer: value },
      its_negative: { answer: modulus - value },
      first_multiple: { answer: (modulus + 1n) / value },
      one_division: { answer: modulus - modulus / value },
    };
  },
});
