import { longDivision, type Polynomial, primitivePart } from "./arithmetic.ts";

type Complex = readonly [real: number, imaginary: number];

const ROUNDS = 1000;
const SETTLED = 1e-14;
const NEARLY_WHOLE = 0.1;

/**
 * The irreducible factors, primitive and with positive leading coefficients. Unlike Lean's search
 * it works from complex roots: sets of them, smallest first, suggest factors for exact division.
 */
export function irreducibleFactors(coefficients: readonly number[]): bigint[][] {
  let rest = primitivePart(coefficients.map(BigInt));
  const simple = withoutRepeatedRoots(rest).map(Number);
  const roots = complexRoots(simple);
  const factors: bigint[][] = [];
  for (let degree = 1; 2 * degree < rest.length; degree++) {
    for (const chosen of subsets(roots, degree)) {
      const factor = wholePolynomialWith(chosen, simple[0] ?? 1);
      while (factor) {
        const { quotient, remainder } = longDivision(rest, factor);
        if (remainder.length > 0) break;
        factors.push(factor);
        rest = primitivePart(quotient);
      }
    }
  }
  return rest.length > 1 ? [...factors, rest] : factors;
}

function withoutRepeatedRoots(polynomial: Polynomial<bigint>): bigint[] {
  const degree = polynomial.length - 1;
  let [common, next] = [polynomial, polynomial.slice(0, -1).map((c, i) => c * BigInt(degree - i))];
  while (next.length > 0) {
    [common, next] = [next, primitivePart(longDivision(common, next).remainder)];
  }
  return primitivePart(longDivision(polynomial, common).quotient);
}

/** Durand and Kerner's iteration. */
function complexRoots([leading = 1, ...lower]: readonly number[]): Complex[] {
  const radius = Math.max(1, ...lower.map((c, i) => Math.abs(c / leading) ** (1 / (i + 1))));
  const roots = lower.map((_, i): Complex => [radius * Math.cos(i + 1), radius * Math.sin(i + 1)]);
  for (let round = 0, change = 1; round < ROUNDS && change > SETTLED; round++) {
    change = 0;
    for (const [i, root] of roots.entries()) {
      let value: Complex = [leading, 0];
      let slope = value;
      for (const c of lower) value = minus(times(value, root), [-c, 0]);
      for (const other of roots) if (other !== root) slope = times(slope, minus(root, other));
      const size = slope[0] ** 2 + slope[1] ** 2;
      const step = times(value, [slope[0] / size, -slope[1] / size]);
      roots[i] = minus(root, step);
      change = Math.max(change, Math.hypot(...step) / (1 + Math.hypot(...root)));
    }
  }
  return roots;
}

/** The primitive polynomial with these roots, if `leading` times the monic one looks whole. */
function wholePolynomialWith(roots: readonly Complex[], leading: number): bigint[] | undefined {
  let product: Complex[] = [[leading, 0]];
  for (const root of roots) {
    const before = product;
    product = [...before, [0, 0] as const].map((c, i) =>
      minus(c, times(before[i - 1] ?? [0, 0], root)),
    );
  }
  const isWhole = product.every(([re, im]) => Math.hypot(re - Math.round(re), im) < NEARLY_WHOLE);
  return isWhole ? primitivePart(product.map(([re]) => BigInt(Math.round(re)))) : undefined;
}

function subsets<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, i) =>
    subsets(items.slice(i + 1), size - 1).map((others) => [item, ...others]),
  );
}

function times([a, b]: Complex, [c, d]: Complex): Complex {
  return [a * c - b * d, a * d + b * c];
}

function minus([a, b]: Complex, [c, d]: Complex): Complex {
  return [a - c, b - d];
}
