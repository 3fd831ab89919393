import { matrixInverse } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawIntegerMatrix } from "./draws.ts";
import { inverseShortcuts } from "./shortcuts.ts";

/** Invert a dense integer matrix over the rationals. */
export const rationalMatrixInverses = defineFamily({
  name: "rational_matrix_inverses",
  contract: matrixInverse,
  levels: [
    { size: 2, entry: 4 },
    { size: 3, entry: 2 },
    { size: 3, entry: 9 },
    { size: 4, entry: 9 },
    { size: 6, entry: 9 },
  ] as const,
  draw: (random, level) => ({ matrix: drawIntegerMatrix(random, level) }),
  shortcuts: inverseShortcuts,
});
