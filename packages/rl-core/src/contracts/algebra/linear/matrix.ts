import { z } from "zod";
import { displayLines } from "../wording.ts";

export type Matrix<Entry = number> = readonly (readonly Entry[])[];

// A row of this many 1000-digit fractions still sums within the default limit on bits.
const MAX_SIZE = 16;
// So no minor, and so no number in a least answer, has more than about 200 digits.
const MAX_ENTRY = 10 ** 12;

export const vectorField = z.array(z.int().min(-MAX_ENTRY).max(MAX_ENTRY)).min(1).max(MAX_SIZE);

export const matrixField = z
  .array(vectorField)
  .min(1)
  .max(MAX_SIZE)
  .refine(
    (rows) => rows.every((row) => row.length === rows[0]?.length),
    "expected rows of one length",
  );

export const squareMatrixField = matrixField.refine(
  (rows) => rows.length === rows[0]?.length,
  "expected as many rows as columns",
);

/**
 * Gaussian elimination for obligations, in the field of `fieldSource`. `cleared` empties the first
 * column with a pivot row and drops that column. `condensed` also drops the pivot row, and
 * multiplies the signed pivot into another, so that the smaller matrix has the same determinant.
 */
export const ELIMINATION_FUNCTIONS = {
  "pivot_index(rows)": "max(i if rows[i][0] != 0 else 0 for i in range(len(rows)))",
  "scaled(row, scale)": "[reduced(a * scale) for a in row]",
  "unit(row)": "scaled(row, reciprocal(row[0]))",
  "cleared(rows, pivot)":
    "[[reduced(row[j] - row[0] * pivot[j]) for j in range(1, len(row))] for row in rows]",
  "in_field(rows)": "[scaled(row, 1) for row in rows]",
  "without(rows, i)": "[rows[k] for k in range(len(rows)) if k != i]",
  "first_scaled(rows, scale)": "[scaled(rows[0], scale)] + without(rows, 0)",
  "condensed(rows, i)":
    "first_scaled(cleared(without(rows, i), unit(rows[i])), (-1) ** i * rows[i][0])",
  "determinant(A)":
    "reduce(lambda rows, k: condensed(rows, pivot_index(rows)), range(1, len(A)), in_field(A))[0][0]",
};

export function displayMatrix(matrix: Matrix): string {
  return displayLines(matrix.map((row) => `[${row.join(", ")}]`));
}

export function identity(size: number): number[][] {
  return Array.from({ length: size }, (_, i) =>
    Array.from({ length: size }, (_, j) => Number(i === j)),
  );
}

export function transposed<Entry>(matrix: Matrix<Entry>): Entry[][] {
  return (matrix[0] ?? []).map((_, j) => matrix.map((row) => row[j] as Entry));
}
