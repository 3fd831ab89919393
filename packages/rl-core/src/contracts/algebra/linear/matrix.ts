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
 * `determinant(A)` by Faddeev and LeVerrier's recurrence, B(k + 1) = A (B(k) - I trace(B(k)) / k).
 * It needs no pivots and stays in the integers, so it serves every modulus too.
 */
export const DETERMINANT_FUNCTIONS = {
  "trace(B)": "sum(B[i][i] for i in range(len(B)))",
  "shifted_product(A, B, shift)":
    "[[sum(row[k] * B[k][j] for k in range(len(A))) - shift * row[j] for j in range(len(A))]" +
    " for row in A]",
  "last_term(A)": "reduce(lambda B, k: shifted_product(A, B, trace(B) / k), range(1, len(A)), A)",
  "determinant(A)": "(-1) ** (len(A) + 1) * trace(last_term(A)) / len(A)",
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
