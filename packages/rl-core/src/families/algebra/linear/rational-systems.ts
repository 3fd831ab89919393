import { linearSystem } from "../../../contracts/algebra/index.ts";
import { defineFamily } from "../../../generation/family.ts";
import { drawIntegers } from "../draws.ts";
import { drawIntegerMatrix } from "./draws.ts";
import { systemShortcuts } from "./shortcuts.ts";

/** Solve `size` independent equations. A `whole` solution is planted; others are fractions. */
export const rationalSystems = defineFamily({
  name: "rational_systems",
  contract: linearSystem,
  levels: [
    { size: 2, unknowns: 2, entry: 4, whole: true },
    { size: 3, unknowns: 3, entry: 5, whole: true },
    { size: 3, unknowns: 3, entry: 9, whole: false },
    { size: 4, unknowns: 5, entry: 12, whole: false },
    { size: 7, unknowns: 7, entry: 20, whole: false },
  ] as const,
  draw(random, level) {
    const matrix = drawIntegerMatrix(random, level, level.unknowns);
    const drawn = drawIntegers(random, level.unknowns, [-level.entry, level.entry]);
    const right_side = level.whole
      ? matrix.map((row) => row.reduce((sum, a, j) => sum + a * (drawn[j] ?? 0), 0))
      : drawn.slice(0, level.size);
    return { matrix, right_side };
  },
  shortcuts: systemShortcuts,
});
