import { matrixInverse } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawModularMatrix } from "./draws.ts";
import { inverseShortcuts } from "./shortcuts.ts";

/** Invert a dense matrix modulo a prime. */
export const modularMatrixInverses = defineFamily({
  name: "modular_matrix_inverses",
  contract: matrixInverse,
  levels: [
    { size: 2, primes: [5, 11] },
    { size: 3, primes: [3, 7] },
    { size: 3, primes: [11, 31] },
    { size: 4, primes: [31, 100] },
    { size: 6, primes: [100, 1000] },
  ] as const,
  draw: (random, level) => drawModularMatrix(random, level),
  shortcuts: inverseShortcuts,
});
