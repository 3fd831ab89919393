import { linearSystem } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawIntegers } from "../draws.ts";
import { drawModularMatrix } from "./draws.ts";
import { systemShortcuts } from "./shortcuts.ts";

/** Solve `size` independent equations modulo a prime. A spare unknown gives many solutions. */
export const modularSystems = defineFamily({
  name: "modular_systems",
  contract: linearSystem,
  levels: [
    { size: 2, unknowns: 2, primes: [5, 7] },
    { size: 3, unknowns: 3, primes: [5, 11] },
    { size: 3, unknowns: 3, primes: [13, 47] },
    { size: 4, unknowns: 5, primes: [31, 100] },
    { size: 8, unknowns: 8, primes: [100, 1000] },
  ] as const,
  draw(random, level) {
    const { matrix, modulus } = drawModularMatrix(random, level, level.unknowns);
    return { matrix, right_side: drawIntegers(random, level.size, [0, modulus - 1]), modulus };
  },
  shortcuts: systemShortcuts,
});
