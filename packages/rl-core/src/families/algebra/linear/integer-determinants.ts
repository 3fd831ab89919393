import { determinant } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawIntegerMatrix } from "./draws.ts";
import { determinantShortcuts } from "./shortcuts.ts";

/** Find the determinant of a dense integer matrix. It is never 0, the easiest guess. */
export const integerDeterminants = defineFamily({
  name: "integer_determinants",
  contract: determinant,
  levels: [
    { size: 2, entry: 7 },
    { size: 3, entry: 6 },
    { size: 4, entry: 9 },
    { size: 6, entry: 9 },
    { size: 8, entry: 20 },
  ] as const,
  draw: (random, level) => ({ matrix: drawIntegerMatrix(random, level) }),
  shortcuts: determinantShortcuts,
});
