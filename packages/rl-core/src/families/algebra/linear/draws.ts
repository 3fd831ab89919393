import type { Matrix } from "../../../contracts/algebra/linear/matrix.ts";
import type { Random } from "../../../generation/random.ts";
import { drawIntegers, drawPrime, type Span } from "../draws.ts";

// A matrix that is regular modulo some prime is regular over the rationals too.
const WITNESS_PRIME = 32_749;

/** A matrix of integers up to `entry` in size, whose first `size` columns are independent. */
export function drawIntegerMatrix(
  random: Random,
  { size, entry }: { readonly size: number; readonly entry: number },
  columns = size,
): number[][] {
  return drawRegular(random, size, columns, [-entry, entry], WITNESS_PRIME);
}

/** The same modulo a prime drawn from `primes`, whose square must be exact in a double. */
export function drawModularMatrix(
  random: Random,
  { size, primes }: { readonly size: number; readonly primes: Span },
  columns = size,
): { matrix: number[][]; modulus: number } {
  const modulus = drawPrime(random, primes);
  return { matrix: drawRegular(random, size, columns, [0, modulus - 1], modulus), modulus };
}

function drawRegular(
  random: Random,
  size: number,
  columns: number,
  entries: Span,
  prime: number,
): number[][] {
  for (;;) {
    const matrix = Array.from({ length: size }, () => drawIntegers(random, columns, entries));
    if (isRegular(matrix, prime)) return matrix;
  }
}

/** Elimination without division, in doubles: many times quicker than the exact solver. */
function isRegular(matrix: Matrix, prime: number): boolean {
  let rows = matrix;
  for (const column of matrix.keys()) {
    const pivotRow = rows.find((row) => row[column] !== 0);
    if (!pivotRow) return false;
    const pivot = pivotRow[column] ?? 0;
    rows = rows
      .filter((row) => row !== pivotRow)
      .map((row) =>
        row.map((a, j) => (a * pivot - (row[column] ?? 0) * (pivotRow[j] ?? 0)) % prime),
      );
  }
  return true;
}
