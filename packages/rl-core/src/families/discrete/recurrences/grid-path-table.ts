import { indices } from "../../../contracts/discrete/lists.ts";
import { table } from "../../../contracts/discrete/recurrences/table.ts";
import { defineFamily } from "../../../generation/family.ts";
import { filledBy } from "./guesses.ts";

/** The least or greatest cost of a path down and to the right, to each cell of a grid. */
export const gridPathTable = defineFamily({
  name: "grid_path_table",
  contract: table,
  levels: [
    { rows: 2, columns: 2, dearest: 9 },
    { rows: 3, columns: 3, dearest: 9 },
    { rows: 5, columns: 5, dearest: 20 },
    { rows: 9, columns: 10, dearest: 99 },
    { rows: 16, columns: 16, dearest: 999 },
  ],
  draw: (random, { rows, columns, dearest }) => ({
    rows,
    columns,
    border: "cost[i][j] + (T[i-1][0] if i > 0 else T[0][j-1] if j > 0 else 0)",
    rule: `cost[i][j] + ${random.pick(["min", "max"])}(T[i-1][j], T[i][j-1])`,
    data: { cost: indices(rows).map(() => indices(columns).map(() => random.integer(1, dearest))) },
  }),
  shortcuts: (spec) => ({
    costs_copied: filledBy({ ...spec, border: "cost[i][j]" }, "cost[i][j]"),
    always_from_above: filledBy(spec, "cost[i][j] + T[i-1][j]"),
    always_from_the_left: filledBy(spec, "cost[i][j] + T[i][j-1]"),
  }),
});
