import { polynomialFactorization } from "../../../contracts/algebra/index.ts";
import { primitivePart, productOf } from "../../../contracts/algebra/polynomials/arithmetic.ts";
import { irreducibleFactors } from "../../../contracts/algebra/polynomials/factor-solver.ts";
import { defineFamily } from "../../../generation/family.ts";
import { isqrt } from "../../../reference/numbers.ts";
import { drawPolynomial, multiplied } from "./draws.ts";

// The few polynomials whose values have very many divisors would be slow to check.
const MOST_CANDIDATES = 200;

/**
 * Factor a product of polynomials of these degrees. At most one is above 2, so Lean decides it.
 * From level 3 two of them have no rational root, so finding roots is not enough.
 */
export const polynomialFactors = defineFamily({
  name: "polynomial_factors",
  contract: polynomialFactorization,
  levels: [
    { degrees: [1, 1], constants: [1, 1, 2, 3], leading: 2, size: 16 },
    { degrees: [1, 2], constants: [1, -1, 2, 3], leading: 3, size: 9 },
    { degrees: [2, 2], constants: [1, -1, 2, -2, 3, -3], leading: 4, size: 20 },
    { degrees: [1, 2, 3], constants: [1, -1, 2], leading: 3, size: 7 },
    { degrees: [2, 2, 5], constants: [1, -1, 2], leading: 2, size: 7 },
  ],
  draw(random, level) {
    const factors = level.degrees.map((degree) => drawPolynomial(random, degree, level));
    if (factors.some(isSplitQuadratic)) return undefined;
    if (candidateCount(factors) > MOST_CANDIDATES) return undefined;
    return { coefficients: multiplied([[random.pick(level.constants)], ...factors]) };
  },
  shortcuts({ coefficients }) {
    const primitive = primitivePart(coefficients.map(BigInt));
    const constant = BigInt(coefficients[0] ?? 0) / (primitive[0] ?? 1n);
    const factors = irreducibleFactors(coefficients);
    const rootless = productOf(factors.filter((factor) => factor.length > 2));
    return {
      itself: { constant: 1, factors: [coefficients] },
      content_only: { constant, factors: [primitive] },
      rational_roots_only: {
        constant,
        factors: [...factors.filter((factor) => factor.length === 2), rootless].filter(
          (factor) => factor.length > 1,
        ),
      },
    };
  },
});

function isSplitQuadratic(polynomial: readonly number[]): boolean {
  const [a = 0, b = 0, c = 0] = polynomial;
  const discriminant = BigInt(b * b - 4 * a * c);
  return (
    polynomial.length === 3 && discriminant >= 0n && isqrt(discriminant) ** 2n === discriminant
  );
}

/** About how many quadratics Lean's search tries, signs aside. */
function candidateCount(factors: readonly (readonly number[])[]): number {
  let [leading, atZero, atOne] = [1, 1, 1];
  for (const factor of factors.filter(({ length }) => length > 2)) {
    leading *= factor[0] ?? 1;
    atZero *= Math.abs(factor.at(-1) ?? 1);
    atOne *= Math.abs(factor.reduce((sum, c) => sum + c)) || 1;
  }
  return divisorCount(leading) * divisorCount(atZero) * divisorCount(atOne);
}

function divisorCount(n: number): number {
  let count = 0;
  for (let d = 1; d * d <= n; d++) if (n % d === 0) count += d * d === n ? 1 : 2;
  return count;
}
