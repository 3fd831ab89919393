import type { StepSource } from "@mathcheck/engine";
import { z } from "zod";
import { divide, type Exact, isPrime, modulo } from "../../../reference/numbers.ts";
import { type Shape, shape } from "../../../response/shape.ts";
import { invertModulo } from "../number-theory/integers.ts";
import { HOW_TO_WRITE_A_RATIONAL } from "../wording.ts";

/** A prime, or undefined for the rationals. */
export type Modulus = number | undefined;

export const modulusField = z
  .int()
  .min(2)
  .max(10 ** 12)
  .optional();

/** What an obligation needs to compute in either field. */
export interface FieldSource {
  readonly data: Readonly<Record<string, number>>;
  /** `reduced(a)` is the one way to write a number, and `reciprocal(a)` takes 0 to 0. */
  readonly functions: Readonly<Record<string, string>>;
  readonly task: readonly StepSource[];
}

/** The same for the reference solver. */
export interface Field {
  readonly reduced: (value: Exact) => Exact;
  readonly reciprocal: (value: Exact) => Exact;
}

export function fieldSource(modulus: Modulus): FieldSource {
  if (modulus === undefined) {
    const functions = { "reduced(a)": "a", "reciprocal(a)": "0 if a == 0 else 1 / a" };
    return { data: {}, functions, task: [] };
  }
  return {
    data: { modulus },
    functions: {
      "reduced(a)": "a % modulus",
      "reciprocal(a)": "0 if a == 0 else pow(a, modulus - 2, modulus)",
    },
    task: [{ require: "is_prime(modulus)", otherwise: "the modulus is not prime" }],
  };
}

/** Undefined for a modulus that is not prime. */
export function fieldOf(modulus: Modulus): Field | undefined {
  if (modulus === undefined) return { reduced: (a) => a, reciprocal: (a) => divide(1n, a) };
  const prime = BigInt(modulus);
  if (!isPrime(prime)) return undefined;
  return {
    reduced: (a) => modulo(a, prime),
    reciprocal: (a) => invertModulo(a as bigint, prime) ?? 0n,
  };
}

export function elementShape(modulus: Modulus, label?: string): Shape<Exact> {
  return modulus === undefined ? shape.rational(label) : shape.natural(label);
}

export function describeField(modulus: Modulus): string {
  return modulus === undefined ? "over the rationals" : `modulo the prime ${modulus}`;
}

export function describeElements(modulus: Modulus): string {
  if (modulus === undefined) return HOW_TO_WRITE_A_RATIONAL;
  return `Write each number as an integer from 0 to ${modulus - 1}.`;
}
