import Fraction from "fraction.js";

export { Fraction };

/** Exact data: an integer (a safe `number` or a `bigint`), a rational, a boolean or a list. */
export type Value = number | bigint | Fraction | boolean | readonly Value[];

/** `Array.isArray` that also narrows read-only lists. */
export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}
