import { Fraction, isList, type Value } from "../core/value.ts";

/** A number or a boolean inside `depth` lists. The elements of `[]` have the base `any`. */
export interface Type {
  readonly base: "number" | "boolean" | "any";
  readonly depth: number;
}

export const NUMBER: Type = { base: "number", depth: 0 };
export const BOOLEAN: Type = { base: "boolean", depth: 0 };
export const ANY: Type = { base: "any", depth: 0 };

export function listOf({ base, depth }: Type): Type {
  return { base, depth: depth + 1 };
}

export function elementOf({ base, depth }: Type): Type {
  return { base, depth: Math.max(depth - 1, 0) };
}

/** The type that fits both, if there is one. */
export function unify(first: Type, second: Type): Type | undefined {
  if (first.base === second.base && first.depth === second.depth) return first;
  if (first.base === "any" && first.depth <= second.depth) return second;
  if (second.base === "any" && second.depth <= first.depth) return first;
  return undefined;
}

/** Undefined for a mixed list, and for anything that is not exact data. */
export function typeOfValue(value: Value): Type | undefined {
  if (typeof value === "boolean") return BOOLEAN;
  if (!isList(value)) {
    const isExact =
      typeof value === "bigint" || Number.isSafeInteger(value) || value instanceof Fraction;
    return isExact ? NUMBER : undefined;
  }
  let element: Type | undefined = ANY;
  for (const item of value) {
    const type = typeOfValue(item);
    element = element && type && unify(element, type);
  }
  return element && listOf(element);
}

export function describeType({ base, depth }: Type): string {
  if (depth === 0) return { number: "a number", boolean: "a condition", any: "a value" }[base];
  const elements = { number: " of numbers", boolean: " of conditions", any: "" }[base];
  return `a list${" of lists".repeat(depth - 1)}${elements}`;
}
