import type { Random } from "../../generation/random.ts";
import { polynomial, remainder } from "./writing.ts";

/** `x` alone, a multiple of it, or a quadratic in it. */
export type CongruenceForm = "plain" | "linear" | "quadratic";

/** A congruence that the natural number `solution` satisfies. */
export function drawCongruence(
  random: Random,
  form: CongruenceForm,
  modulus: number,
  solution: number,
): string {
  const x = solution % modulus;
  if (form === "plain") return `x % ${modulus} == ${x}`;
  const b = random.integer(2, modulus - 1);
  const [a, c] = form === "linear" ? [0, random.integer(0, modulus - 1)] : [1, 0];
  return `${remainder(polynomial(a, b, c), modulus)} == ${(a * x * x + b * x + c) % modulus}`;
}
