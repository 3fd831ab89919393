import { isList, MathCheckError, parseExpression, type Value } from "@mathcheck/engine";
import { withinEffort } from "../../../reference/effort.ts";
import { withBigints } from "../../../reference/evaluate.ts";
import { Board } from "./board.ts";
import { constraintsOf } from "./constraints.ts";

interface Puzzle {
  readonly expression: string;
  readonly shape: readonly number[];
  readonly data: Readonly<Record<string, Value>>;
}

// The search recurses once for each cell.
const MAX_CELLS = 1000;
const EFFORT_PER_ATTEMPT = 5_000_000;
const WIDER_REACHES = [30, 300, 100_000];

/**
 * Searches for a witness among ever more candidates. A search that fails proves nothing,
 * so it throws, and never reports that there is no answer.
 */
export function findWitness({ expression, shape, data }: Puzzle): Value {
  const size = shape.reduce((cells, length) => cells * length, 1);
  if (size > MAX_CELLS) throw gaveUp(`it fills at most ${MAX_CELLS} integers, not ${size}`);
  const predicate = parseExpression(expression);
  const given = new Map(Object.entries(data).map(([name, value]) => [name, withBigints(value)]));
  const written = (expression.match(/\b\d+\b/g) ?? []).map(BigInt);
  for (const candidates of candidatePools(size, [...written, ...cellsOf([...given.values()])])) {
    const board = new Board(size);
    const answer = board.view(shape);
    const names = (name: string): Value => given.get(name) ?? answer();
    const found = withinEffort(EFFORT_PER_ATTEMPT, () =>
      board.fill([...constraintsOf(predicate, names)], candidates),
    );
    if (found) return arrange(shape, (cell) => board.read(cell));
  }
  throw gaveUp("its bounded search found none, though there may be one");
}

/** The integers of nested lists, in reading order. */
export function cellsOf(value: Value): bigint[] {
  return isList(value) ? value.flatMap(cellsOf) : [value as bigint];
}

/** Nested lists of these lengths, from the value of each cell in reading order. */
export function arrange(shape: readonly number[], valueAt: (cell: number) => bigint): Value {
  let cell = 0;
  const build = ([length, ...rest]: readonly number[]): Value =>
    length === undefined ? valueAt(cell++) : Array.from({ length }, () => build(rest));
  return build(shape);
}

/** First what could be an index or is in the task, then wider ranges of both signs. */
function* candidatePools(size: number, mentioned: readonly bigint[]): Iterable<bigint[]> {
  const upTo = (reach: number): bigint[] => Array.from({ length: reach + 1 }, (_, n) => BigInt(n));
  yield [...new Set([...upTo(size), ...mentioned])];
  for (const reach of WIDER_REACHES) {
    yield [...new Set([...upTo(reach), ...mentioned].flatMap((n) => [n, -n]))];
  }
}

function gaveUp(why: string): MathCheckError {
  return new MathCheckError("limit_exceeded", `the reference solver gave up on a witness: ${why}`);
}
