import { determinant } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawModularMatrix } from "./draws.ts";
import { determinantShortcuts } from "./shortcuts.ts";

/** Find a determinant modulo a prime, large enough from level 3 that no residue is common. */
export const modularDeterminants = defineFamily({
  name: "modular_determinants",
  contract: determinant,
  levels: [
    { size: 2, primes: [11, 31] },
    { size: 3, primes: [17, 47] },
    { size: 3, primes: [200, 1000] },
    { size: 5, primes: [200, 1000] },
    { size: 8, primes: [1000, 10_000] },
  ] as const,
  draw: (random, level) => drawModularMatrix(random, level),
  shortcuts: determinantShortcuts,
});
