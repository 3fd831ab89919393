import type { Formula, Reducer } from "../core/formula.ts";
import type { Clause, Expression, ExpressionOf } from "../expression/syntax.ts";
import { binary, choice, constant, EMPTY, FALSE, provided, TRUE, unary, ZERO } from "./build.ts";
import { lowerAs, lowerCondition, lower, lowerNumber } from "./lower.ts";
import { isRange, progressionContains, withProgression } from "./range.ts";
import type { Scope, Typed } from "./scope.ts";
import { ANY, BOOLEAN, elementOf, listOf, NUMBER } from "./type.ts";

/** Makes the term that one item adds to a loop. */
type Visit = (item: Typed, scope: Scope) => Typed;

/** The core loops only over integers, so anything else is walked by position. */
interface Walk {
  readonly start: Formula;
  readonly stop: Formula;
  readonly itemAt: (counter: Typed) => Typed;
}

const NO_TERM: Readonly<Record<Reducer, Formula>> = {
  sum: ZERO,
  all: TRUE,
  any: FALSE,
  concat: EMPTY,
  least: EMPTY,
  greatest: EMPTY,
};

/** Combines one term for each item of a list, range or generator. */
export function loopOver(
  reducer: Reducer,
  iterable: Expression,
  name: string,
  outer: Scope,
  visit: Visit,
): Typed {
  // `all` and `any` stop early, but a list must be defined throughout: theirs is really built.
  const stopsEarly = reducer === "all" || reducer === "any";
  if (iterable.kind === "generator" || (iterable.kind === "comprehension" && !stopsEarly)) {
    return loopOverClauses(reducer, iterable.clauses, outer, (scope) =>
      visit(lower(iterable.element, scope), outer.under(scope)),
    );
  }
  return withWalk(iterable, outer, ({ start, stop, itemAt }, scope) => {
    const [counter, inner] = scope.bind(NUMBER);
    const item = itemAt(counter);
    const { formula: body, type } = visit(item, inner);
    const origin = scope.at(iterable.column);
    const shown = item === counter ? name : "position";
    return { formula: { kind: "loop", reducer, name: shown, start, stop, body, origin }, type };
  });
}

/** The items as a list: all of them, or just the least or the greatest. */
export function collect(reducer: Reducer, iterable: Expression, scope: Scope): Typed {
  return loopOver(reducer, iterable, "item", scope, ({ formula, type }) => ({
    formula: unary("singleton", formula),
    type: listOf(type),
  }));
}

/** `sought in iterable`, for a `sought` that is already shared. */
export function contains(sought: Typed, iterable: Expression, outer: Scope): Typed {
  if (isRange(iterable)) {
    outer.expect(NUMBER, sought.type, iterable.column);
    return withProgression(iterable, outer, (progression, scope) =>
      progressionContains(progression, sought.formula, scope),
    );
  }
  return loopOver("any", iterable, "item", outer, (item, scope) => {
    scope.expect(listOf(item.type), listOf(sought.type), iterable.column);
    return { formula: binary("equal", sought.formula, item.formula), type: BOOLEAN };
  });
}

/** Python's `reduce(lambda state, item: next, iterable, initial)`. */
export function lowerReduce({ inputs, column }: ExpressionOf<"call">, outer: Scope): Typed {
  const [step, iterable, first] = inputs;
  const [accumulator, ...names] = step?.kind === "lambda" ? step.parameters : [];
  if (step?.kind !== "lambda" || !accumulator || !names[0] || !iterable || !first || inputs[3]) {
    throw outer.mistake(column, "expected reduce(lambda state, item: next, iterable, initial)");
  }
  const name = names[0];
  return withWalk(iterable, outer, ({ start, stop, itemAt }, scope) => {
    const { formula: initial, type: initialType } = lower(first, scope);
    const lowerStep = (stateType: Typed["type"]): Typed => {
      const [state, withState] = scope.bind(stateType);
      const [counter, inner] = withState.with(accumulator, state).bind(NUMBER);
      return bindNames(names, step.column, itemAt(counter), inner, (bodyScope) =>
        lowerAs(stateType, step.body, bodyScope),
      );
    };
    // A state that starts as `[]` gets its type from the step.
    const draft = lowerStep(initialType);
    const { formula: body, type } = initialType.base === "any" ? lowerStep(draft.type) : draft;
    const origin = scope.at(column);
    return {
      formula: { kind: "fold", accumulator, name, start, stop, initial, body, origin },
      type,
    };
  });
}

function loopOverClauses(
  reducer: Reducer,
  [clause, ...rest]: readonly Clause[],
  outer: Scope,
  innermost: (scope: Scope) => Typed,
): Typed {
  if (!clause) return innermost(outer);
  const proceed = (scope: Scope): Typed => loopOverClauses(reducer, rest, scope, innermost);
  if (clause.kind === "if") {
    const condition = lowerCondition(clause.condition, outer);
    const { formula, type } = proceed(outer);
    return { formula: choice(condition, formula, NO_TERM[reducer]), type };
  }
  return loopOver(reducer, clause.iterable, clause.names.join("_"), outer, (item, scope) =>
    bindNames(clause.names, clause.column, item, scope, proceed),
  );
}

/** One name takes the item; several unpack it, and a list of another length is undefined. */
function bindNames(
  names: readonly string[],
  column: number,
  item: Typed,
  outer: Scope,
  use: (scope: Scope) => Typed,
): Typed {
  return outer.share(names.join("_"), item, (shared, scope) => {
    if (names.length === 1) return use(scope.with(names.join(), shared));
    const type = elementOf(scope.expect(shared.type, listOf(ANY), column));
    const unpacked = names.reduce(
      (inner, name, position) =>
        inner.with(name, { formula: binary("index", shared.formula, constant(position)), type }),
      scope,
    );
    const fits = binary("equal", unary("length", shared.formula), constant(names.length));
    const body = use(unpacked);
    return { formula: provided(fits, body.formula), type: body.type };
  });
}

function withWalk(
  iterable: Expression,
  outer: Scope,
  use: (walk: Walk, scope: Scope) => Typed,
): Typed {
  if (!isRange(iterable)) {
    return outer.share("items", lowerAs(listOf(ANY), iterable, outer), (list, scope) => {
      const itemAt = ({ formula }: Typed): Typed => ({
        formula: binary("index", list.formula, formula),
        type: elementOf(list.type),
      });
      return use({ start: ZERO, stop: unary("length", list.formula), itemAt }, scope);
    });
  }
  if (iterable.inputs.length === 1 || iterable.inputs.length === 2) {
    const bounds = iterable.inputs.map((bound) => lowerNumber(bound, outer));
    const [stop = ZERO, start = ZERO] = bounds.reverse();
    return use({ start, stop, itemAt: (counter) => counter }, outer);
  }
  return withProgression(iterable, outer, ({ first, step, count }, scope) => {
    const itemAt = ({ formula }: Typed): Typed => ({
      formula: binary("add", first, binary("multiply", formula, step)),
      type: NUMBER,
    });
    return use({ start: ZERO, stop: count, itemAt }, scope);
  });
}
