import { z } from "zod";
import { expectWithin, type Limits } from "../../limits.ts";

/** The integers from `start` up to but not including `stop`, which a variable runs over. */
export interface Axis {
  readonly name: string;
  readonly start: number;
  readonly stop: number;
}

export const nonnegativeBound = z.int().nonnegative();

export function domainSize(axes: readonly Axis[]): number {
  // Else enough long ranges would overflow to infinity, and an empty one make that NaN.
  if (axes.some(({ start, stop }) => start === stop)) return 0;
  return axes.reduce((points, { start, stop }) => points * (stop - start), 1);
}

/** What is wrong with these axes, if anything. Throws if they are past a limit. */
export function domainProblem(axes: readonly Axis[], limits: Limits): string | undefined {
  for (const { name, start, stop } of axes) {
    if (start > stop) return `the range of ${name} starts at ${start}, after its stop at ${stop}`;
    expectWithin(limits, "bound", Math.max(-start, stop), `the size of a bound of ${name}`);
  }
  expectWithin(limits, "domainPoints", domainSize(axes), "the number of points");
  return undefined;
}

/** Every point of the domain, in lexicographic order. */
export function* pointsOf(
  [axis, ...rest]: readonly Axis[],
  prefix: bigint[] = [],
): Iterable<bigint[]> {
  if (!axis) {
    yield prefix;
    return;
  }
  if (domainSize(rest) === 0) return;
  for (let value = axis.start; value < axis.stop; value++) {
    const point = [...prefix, BigInt(value)];
    if (rest.length === 0) yield point;
    else yield* pointsOf(rest, point);
  }
}

export function describeAxis({ name, start, stop }: Axis): string {
  return `${start} <= ${name} < ${stop}`;
}
