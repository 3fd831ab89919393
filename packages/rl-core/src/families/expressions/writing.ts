import { type Term, writeSum } from "../../contracts/algebra/wording.ts";

/** A sum in the expression language, with no `+ -3`, `1*x` or `+ 0`. */
export function combination(...terms: Term[]): string {
  return writeSum(terms, "*");
}

/** A polynomial in `x`, from its leading coefficient down. */
export function polynomial(...coefficients: number[]): string {
  const degree = coefficients.length - 1;
  return combination(...coefficients.map((c, i): Term => [c, power("x", degree - i)]));
}

export function power(base: string, exponent: number): string {
  return exponent === 0 ? "" : exponent === 1 ? base : `${base}**${exponent}`;
}

/** In brackets, unless it is a lone name or natural number. */
export function grouped(text: string): string {
  return /^\w+$/.test(text) ? text : `(${text})`;
}

export function remainder(text: string, modulus: number): string {
  return `${grouped(text)} % ${modulus}`;
}

/** The name of a family's variable, by its position. */
export function variableName(position: number): string {
  return "xyzw".charAt(position);
}

/** A linear form in x, y, z and w, plus a constant. */
export function linear(coefficients: readonly number[], constant = 0): string {
  return combination(...coefficients.map((c, i): Term => [c, variableName(i)]), [constant]);
}

/** A variable less a constant. */
export function offset(position: number, centre: number): string {
  return combination([1, variableName(position)], [-centre]);
}
