import { isName } from "@mathcheck/engine";
import { z } from "zod";
import { quote } from "../../json/read.ts";
import type { Limits } from "../../limits.ts";
import { type Shape, shape } from "../../response/shape.ts";
import { type Axis, domainProblem } from "./domain.ts";

// With two values each, 24 variables are already past the default limit on points.
const MAX_VARIABLES = 32;

export const variablesField = z
  .array(z.strictObject({ name: z.string(), start: z.int(), stop: z.int() }))
  .min(1, "expected at least one variable")
  .max(MAX_VARIABLES, `expected at most ${MAX_VARIABLES} variables`);

export function variablesProblem(axes: readonly Axis[], limits: Limits): string | undefined {
  return namesProblem("variables", namesOf(axes)) ?? domainProblem(axes, limits);
}

/** What keeps an expression from using these names, if anything. */
export function namesProblem(field: string, names: readonly string[]): string | undefined {
  const invalid = names.find((name) => !isName(name));
  if (invalid !== undefined) {
    const expected = "a name of letters, digits and _ that is not a keyword";
    return `${field}: expected ${expected}, found ${quote(invalid)}`;
  }
  const repeated = names.find((name, i) => names.indexOf(name) < i);
  return repeated && `${field}: the name ${quote(repeated)} is already taken`;
}

export function namesOf(axes: readonly Axis[]): string[] {
  return axes.map(({ name }) => name);
}

export function pointShape(axes: readonly Axis[]): Shape<readonly bigint[]> {
  return shape.tuple(shape.integer, namesOf(axes));
}
