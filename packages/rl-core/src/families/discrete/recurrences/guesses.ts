import { at, indices } from "../../../contracts/discrete/lists.ts";
import { fillTable, type Table } from "../../../contracts/discrete/recurrences/table.ts";

interface Start {
  readonly initial: readonly (number | bigint)[];
  readonly terms: number;
}

/** Ways to continue a sequence without reading its rule. */
export function continuations({ initial, terms }: Start): Record<string, { answer: number[] }> {
  const given = initial.map(Number);
  const last = given.length - 1;
  const inSteps = (step: number): { answer: number[] } => ({
    answer: indices(terms).map((n) => given[n] ?? at(given, last) + (n - last) * step),
  });
  return {
    constant: inSteps(0),
    same_difference: inSteps(at(given, last) - (given[last - 1] ?? 0)),
    periodic: { answer: indices(terms).map((n) => at(given, n % given.length)) },
  };
}

/** The table that a simpler rule would give. */
export function filledBy(table: Table, rule: string): { answer: bigint[][] } {
  return { answer: fillTable({ ...table, rule }) };
}
