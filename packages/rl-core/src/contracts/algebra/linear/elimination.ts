import { type Exact, multiply, subtract } from "../../../reference/numbers.ts";
import { fieldOf, type Modulus } from "./field.ts";
import type { Matrix } from "./matrix.ts";

export interface Echelon {
  /** The reduced row echelon form. */
  readonly rows: Matrix<Exact>;
  /** The column of each row's leading 1. */
  readonly pivots: readonly number[];
}

/** Gauss and Jordan's elimination. Undefined for a modulus that is not prime. */
export function eliminate(matrix: Matrix, modulus: Modulus): Echelon | undefined {
  const field = fieldOf(modulus);
  if (!field) return undefined;
  const { reduced, reciprocal } = field;
  let rows = matrix.map((row) => row.map((entry) => reduced(BigInt(entry))));
  const pivots: number[] = [];
  for (const column of (matrix[0] ?? []).keys()) {
    const rank = pivots.length;
    const found = rows.findIndex((row, i) => i >= rank && row[column] !== 0n);
    const pivotRow = rows[found];
    if (!pivotRow) continue;
    const inverse = reciprocal(pivotRow[column] ?? 1n);
    const unit = pivotRow.map((entry) => reduced(multiply(entry, inverse)));
    rows[found] = rows[rank] ?? [];
    rows = rows.map((row, i) =>
      i === rank
        ? unit
        : row.map((a, j) => reduced(subtract(a, multiply(row[column] ?? 0n, unit[j] ?? 0n)))),
    );
    pivots.push(column);
  }
  return { rows, pivots };
}
