import type { Value } from "@mathcheck/engine";
import { spendEffort } from "../../../reference/effort.ts";
import { UndefinedValue } from "../../../reference/numbers.ts";

/** A condition on a board. It is interrupted by `EmptyCell` if it reads a cell with no value. */
export type Constraint = () => boolean;

export class EmptyCell extends Error {
  constructor(readonly cell: number) {
    super("this cell has no value yet");
  }
}

/** The candidates left for each cell. */
type Options = (readonly bigint[])[];

/** The cells of an answer, filled by backtracking, the one with the fewest candidates first. */
export class Board {
  private readonly values: (bigint | undefined)[];
  /** Made once, since making an error costs far more than throwing it. */
  private readonly signals: EmptyCell[];
  /** The constraints that have ever waited for each cell. */
  private readonly watchers: Set<Constraint>[];

  constructor(size: number) {
    this.values = Array.from({ length: size }, () => undefined);
    this.signals = this.values.map((_, cell) => new EmptyCell(cell));
    this.watchers = this.values.map(() => new Set());
  }

  read(cell: number): bigint {
    const value = this.values[cell];
    if (value === undefined) throw this.signals[cell] as EmptyCell;
    return value;
  }

  /** The answer as nested lists, whose integers are read from the board when they are used. */
  view([length, ...rest]: readonly number[], position = 0): () => Value {
    if (length === undefined) return () => this.read(position);
    const list: Value[] = [];
    for (let i = 0; i < length; i++) {
      Object.defineProperty(list, i, { get: this.view(rest, position * length + i) });
    }
    return () => list;
  }

  /** Whether it found candidates for all cells that meet every constraint. */
  fill(constraints: readonly Constraint[], candidates: readonly bigint[]): boolean {
    return this.extend(
      constraints,
      this.values.map(() => candidates),
    );
  }

  private extend(affected: Iterable<Constraint>, inherited: Options): boolean {
    spendEffort(inherited.length);
    const options = [...inherited];
    for (const constraint of affected) if (!this.narrow(constraint, options)) return false;
    const counts = options.map(({ length }, i) =>
      this.values[i] === undefined ? length : Infinity,
    );
    const fewest = Math.min(...counts);
    if (fewest === Infinity) return true;
    const cell = counts.indexOf(fewest);
    for (const value of options[cell] ?? []) {
      this.values[cell] = value;
      if (this.extend(this.watchers[cell] ?? [], options)) return true;
    }
    this.values[cell] = undefined;
    return false;
  }

  /** Strikes out what a constraint forbids in the cell that it waits for. False if it must fail. */
  private narrow(constraint: Constraint, options: Options): boolean {
    const cell = this.attempt(constraint);
    if (typeof cell === "boolean") return cell;
    // Once a second empty cell matters, trying further candidates is seldom worth the time.
    let needsMore = false;
    const kept = (options[cell] ?? []).filter((value) => {
      if (needsMore) return true;
      this.values[cell] = value;
      const outcome = this.attempt(constraint);
      needsMore = typeof outcome === "number";
      return outcome !== false;
    });
    this.values[cell] = undefined;
    options[cell] = kept;
    return kept.length > 0;
  }

  /** Whether a constraint holds, or the cell that it now waits for. */
  private attempt(constraint: Constraint): boolean | number {
    spendEffort();
    try {
      return constraint();
    } catch (error) {
      if (error instanceof UndefinedValue) return false;
      if (!(error instanceof EmptyCell)) throw error;
      this.watchers[error.cell]?.add(constraint);
      return error.cell;
    }
  }
}
