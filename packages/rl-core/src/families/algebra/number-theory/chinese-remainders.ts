import { congruences, merge } from "../../../contracts/algebra/number-theory/congruences.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawIntegers } from "../draws.ts";

/** Recover a number from its remainders. Moduli often share factors, but none divides another. */
export const chineseRemainders = defineFamily({
  name: "chinese_remainders",
  contract: congruences,
  levels: [
    { count: 2, moduli: [2, 15] },
    { count: 3, moduli: [3, 20] },
    { count: 3, moduli: [10, 60] },
    { count: 4, moduli: [30, 300] },
    { count: 6, moduli: [500, 5000] },
  ] as const,
  draw(random, level) {
    const moduli = drawIntegers(random, level.count, level.moduli);
    if (moduli.some((m, i) => moduli.some((n, j) => i !== j && m % n === 0))) return undefined;
    const product = moduli.reduce((total, modulus) => total * BigInt(modulus), 1n);
    const hidden = random.bigint(0n, product - 1n);
    return {
      congruences: moduli.map((m) => ({ residue: Number(hidden % BigInt(m)), modulus: m })),
    };
  },
  shortcuts({ congruences: system }) {
    const residues = system.map(({ residue }) => Number(residue));
    return {
      largest_residue: { answer: Math.max(...residues) },
      sum_of_residues: { answer: residues.reduce((sum, residue) => sum + residue) },
      last_ignored: { answer: merge(system.slice(0, -1))?.least ?? 0n },
    };
  },
});
