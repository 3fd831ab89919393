import type { Expression, ExpressionOf, Value } from "@mathcheck/engine";
import { spendEffort } from "../../../reference/effort.ts";
import { type Bindings, evaluate, rounds } from "../../../reference/evaluate.ts";
import { UndefinedValue } from "../../../reference/numbers.ts";
import { equalValues } from "../../../reference/order.ts";
import { type Constraint, EmptyCell } from "./board.ts";

type Item = () => Value;

/** Small constraints that all hold exactly when the predicate does, for an empty board. */
export function* constraintsOf(predicate: Expression, names: Bindings): Iterable<Constraint> {
  if (predicate.kind === "and") {
    for (const operand of predicate.operands) yield* constraintsOf(operand, names);
    return;
  }
  const quantified = argumentOf("all", predicate);
  if (quantified?.kind === "generator") {
    const known = beforehand(() => [...rounds(quantified.clauses, names)]);
    for (const round of known ?? []) yield* constraintsOf(quantified.element, round);
    if (known) return;
  }
  if (predicate.kind === "comparison") {
    yield* beforehand(() => [...impliedByRearrangement(predicate, names)]) ?? [];
  }
  yield () => evaluate(predicate, names) as boolean;
}

/** `sorted(items) == pool` waits for every item, but what follows from it does not. */
function* impliedByRearrangement(
  { first, links: [link] }: ExpressionOf<"comparison">,
  names: Bindings,
): Iterable<Constraint> {
  const arranged = argumentOf("sorted", first);
  if (!arranged || link?.operator !== "==") return;
  const pool = [...(evaluate(link.operand, names) as Iterable<Value>)];
  if (!pool.every((value) => typeof value === "bigint")) return;
  const members = new Set<Value>(pool);
  const items = itemsOf(arranged, names);
  for (const item of items) yield () => members.has(item());
  if (members.size < pool.length) return;
  for (const [i, item] of items.entries()) {
    spendEffort(i);
    for (const earlier of items.slice(0, i)) yield () => !equalValues(earlier(), item());
  }
}

function itemsOf(list: Expression, names: Bindings): Item[] {
  if (list.kind === "generator" || list.kind === "comprehension") {
    const known = [...rounds(list.clauses, names)];
    return known.map((round) => () => evaluate(list.element, round) as Value);
  }
  const items = evaluate(list, names);
  if (!Array.isArray(items)) return [];
  return Array.from(items.keys(), (i) => () => items[i] as Value);
}

function argumentOf(name: string, call: Expression): Expression | undefined {
  return call.kind === "call" && call.name === name ? call.inputs[0] : undefined;
}

/** The result, if it can be worked out before any cell is filled. */
function beforehand<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof EmptyCell || error instanceof UndefinedValue) return undefined;
    throw error;
  }
}
