import { fieldOf, type Modulus } from "../../../contracts/algebra/linear/field.ts";
import { identity, type Matrix, transposed } from "../../../contracts/algebra/linear/matrix.ts";
import { type Exact, integerOf, multiply } from "../../../reference/numbers.ts";

interface Square {
  readonly matrix: Matrix;
  readonly modulus?: Modulus;
}

type Guesses<Answer> = Record<string, { answer: Answer }>;

export function determinantShortcuts({ matrix, modulus }: Square): Guesses<bigint> {
  const size = matrix.length;
  const diagonal = (start: number, step: number): bigint =>
    matrix.reduce((total, row, i) => total * BigInt(row.at((start + step * i) % size) ?? 0), 1n);
  const guess = (value: bigint): { answer: bigint } => ({
    answer: integerOf(quotient(value, 1, modulus)),
  });
  return {
    zero: guess(0n),
    diagonal: guess(diagonal(0, 1)),
    two_diagonals: guess(diagonal(0, 1) - diagonal(-1, -1)),
  };
}

export function inverseShortcuts({ matrix, modulus }: Square): Guesses<Matrix<Exact | number>> {
  return {
    identity: { answer: identity(matrix.length) },
    itself: { answer: matrix },
    transposed: { answer: transposed(matrix) },
    entry_by_entry: { answer: matrix.map((row) => row.map((a) => quotient(1n, a, modulus))) },
  };
}

export function systemShortcuts({
  matrix,
  right_side,
  modulus,
}: Square & { readonly right_side: readonly number[] }): Guesses<(Exact | number)[]> {
  const columns = transposed(matrix);
  return {
    zeros: { answer: columns.map(() => 0) },
    ones: { answer: columns.map(() => 1) },
    right_side: { answer: columns.map((_, j) => right_side[j] ?? 0) },
    diagonal_only: {
      answer: columns.map((column, j) =>
        quotient(BigInt(right_side[j] ?? 0), column[j] ?? 0, modulus),
      ),
    },
  };
}

/** In the task's field, with 0 for a division by 0. */
function quotient(dividend: bigint, divisor: number, modulus: Modulus): Exact {
  const field = fieldOf(modulus);
  if (!field || divisor === 0) return 0n;
  return field.reduced(multiply(dividend, field.reciprocal(BigInt(divisor))));
}
