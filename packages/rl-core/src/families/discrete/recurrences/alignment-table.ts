import { indices } from "../../../contracts/discrete/lists.ts";
import { table } from "../../../contracts/discrete/recurrences/table.ts";
import { defineFamily } from "../../../generation/family.ts";
import { filledBy } from "./guesses.ts";

const CHANGE = "T[i-1][j-1] + abs(s[i-1] - t[j-1])";

/** The edit distances between the beginnings of two lists, where a change costs its size. */
export const alignmentTable = defineFamily({
  name: "alignment_table",
  contract: table,
  levels: [
    { lengths: [1, 2], greatest: 9, gaps: [2, 6] },
    { lengths: [3, 3], greatest: 9, gaps: [2, 5] },
    { lengths: [5, 6], greatest: 9, gaps: [2, 5] },
    { lengths: [9, 10], greatest: 30, gaps: [5, 12] },
    { lengths: [15, 17], greatest: 99, gaps: [14, 35] },
  ] as const,
  draw(random, { lengths, greatest, gaps }) {
    const list = (length: number): number[] =>
      indices(length).map(() => random.integer(0, greatest));
    const gap = random.integer(gaps[0], gaps[1]);
    return {
      rows: lengths[0] + 1,
      columns: lengths[1] + 1,
      border: `${gap}*(i + j)`,
      rule: `min(T[i-1][j] + ${gap}, T[i][j-1] + ${gap}, ${CHANGE})`,
      data: { s: list(lengths[0]), t: list(lengths[1]) },
    };
  },
  shortcuts: (spec) => ({
    border_everywhere: filledBy(spec, spec.border),
    changes_are_free: filledBy(spec, "T[i-1][j-1]"),
    always_change: filledBy(spec, CHANGE),
  }),
});
