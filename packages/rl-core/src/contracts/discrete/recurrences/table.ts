import { z } from "zod";
import { writeJson } from "../../../json/write.ts";
import { referenceFunction, withBigints } from "../../../reference/evaluate.ts";
import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { namedData } from "../../../specification/fields.ts";
import { display, explainNotation } from "../../expressions/notation.ts";
import { namesProblem } from "../../expressions/variables.ts";
import { at, expectListable } from "../lists.ts";
import { bumped, submittableState, submittableStates } from "./states.ts";

const MAX_SIDE = 100;
const MAX_NAMES = 32;
const VARIABLES = ["i", "j", "T"];

const side = z.int().min(2).max(MAX_SIDE);
const fields = {
  rows: side,
  columns: side,
  border: z.string(),
  rule: z.string(),
  data: namedData,
};

export type Table = SpecOf<typeof fields>;

/**
 * A dynamic-programming table of integers, filled row by row: by `border` in the first row and
 * column, and by `rule` elsewhere. Both see `i`, `j`, the names in `data`, and as `T` the entries
 * so far. Complete means that every entry is compared, not only the last.
 */
export const table = defineContract({
  kind: "table",
  scope: "encoded_table_at_every_entry",
  fields,
  validate({ rows, columns, data }, limits) {
    expectListable(Math.max(rows, columns), limits);
    const names = Object.keys(data);
    if (names.length > MAX_NAMES) {
      return `data: expected at most ${MAX_NAMES} names, found ${names.length}`;
    }
    return namesProblem("data", [...VARIABLES, ...names]);
  },
  prompt(spec) {
    const { rows, columns, border, rule } = spec;
    const given = dataOf(spec).map(([name, value]) => `\n    ${name} = ${writeJson(value)}`);
    return (
      (given.length > 0 ? `Let\n${given.join("")}\n\n` : "") +
      `A table T has rows i = 0 to ${rows - 1} and columns j = 0 to ${columns - 1}. ` +
      "It is filled row by row, from left to right. Where i = 0 or j = 0," +
      display(`T[i][j] = ${border}`) +
      "\n\nand everywhere else," +
      display(`T[i][j] = ${rule}`) +
      (/\bT\b(?!\[[^[\]]*\]\[)/.test(`${border} ${rule}`)
        ? "\n\nAs a list, T holds only the entries before T[i][j]: i whole rows, and j entries of row i."
        : "") +
      explainNotation(border, rule) +
      `\n\nGive the whole table, as ${rows} rows of ${columns} entries.`
    );
  },
  submission: ({ rows, columns }) => ({
    answer: shape.list(shape.list(shape.integer("entry"), { length: columns }), { length: rows }),
  }),
  obligation(spec, limits) {
    const { rows, columns } = spec;
    // The data go by names that cannot clash with those of the steps.
    const data = Object.fromEntries(dataOf(spec).map(([, value], k) => [`data${k}`, value]));
    const inputs = [...VARIABLES, ...Object.keys(data)].join(", ");
    const variables = variablesOf(spec);
    const size = { count: rows * columns, rows };
    return {
      data: { rows, columns, ...data },
      expressions: {
        border: { text: spec.border, variables, type: "number" },
        rule: { text: spec.rule, variables, type: "number" },
      },
      functions: {
        "entry(i, j, T)": `border(${inputs}) if i == 0 or j == 0 else rule(${inputs})`,
        "row_under(above, i)":
          "reduce(lambda row, j: row + [entry(i, j, above + [row])], range(columns), no_entries)",
      },
      task: [
        // Unlike `[]`, these say what they will hold, so that a rule's use of T is type-checked.
        { let: "no_entries", be: "[0 for j in range(0)]" },
        { let: "no_rows", be: "[no_entries for i in range(0)]" },
        { let: "filled", be: "reduce(lambda T, i: T + [row_under(T, i)], range(rows), no_rows)" },
        ...submittableStates("for row in filled for x in row", size, limits),
      ],
      answer: [{ require: "answer == filled", otherwise: "an entry is wrong" }],
    };
  },
  solve: (spec) => ({ answer: fillTable(spec) }),
  controls({ rows, columns }, { answer }) {
    const wrongAt = (i: number, j: number): { answer: typeof answer } => ({
      answer: answer.with(i, bumped(at(answer, i), j)),
    });
    return {
      wrong_border: wrongAt(0, 0),
      right_last_wrong_middle: wrongAt(rows - 1, columns - 2),
      wrong_last: wrongAt(rows - 1, columns - 1),
      only_last_row_right: {
        answer: answer.map((row, i) => (i === rows - 1 ? row : row.map(() => 0))),
      },
      transposed: { answer: at(answer, 0).map((_, j) => answer.map((row) => at(row, j))) },
    };
  },
});

export function fillTable(spec: Table): bigint[][] {
  const border = referenceFunction(spec.border, variablesOf(spec));
  const rule = referenceFunction(spec.rule, variablesOf(spec));
  const data = dataOf(spec).map(([, value]) => withBigints(value));
  const filled: bigint[][] = [];
  for (let i = 0n; i < spec.rows; i++) {
    const row: bigint[] = [];
    filled.push(row);
    for (let j = 0n; j < spec.columns; j++) {
      row.push(submittableState((i === 0n || j === 0n ? border : rule)(i, j, filled, ...data)));
    }
  }
  return filled;
}

/** Sorted, since the order of keys is no part of a specification. */
function dataOf({ data }: Table): [string, Table["data"][string]][] {
  return Object.entries(data).sort(([a], [b]) => (a < b ? -1 : 1));
}

function variablesOf(spec: Table): string[] {
  return [...VARIABLES, ...dataOf(spec).map(([name]) => name)];
}
