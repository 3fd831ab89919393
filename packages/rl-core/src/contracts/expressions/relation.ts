import type { ObligationSource, StepSource } from "@mathcheck/engine";
import type { Limits } from "../../limits.ts";
import { referenceFunction } from "../../reference/evaluate.ts";
import { type Axis, describeAxis, domainSize, pointsOf } from "./domain.ts";
import { display, explainNotation } from "./notation.ts";

type Point = readonly bigint[];

/** The points of a domain at which a condition holds. `key` is the list's name in a submission. */
export interface Relation {
  readonly expression: string;
  readonly axes: readonly Axis[];
  readonly key: string;
}

/** How an obligation's text walks a domain, under names that cannot clash with a user's. */
export interface DomainWalk {
  readonly data: Record<string, number>;
  /** For example, `v0, v1`. */
  readonly point: string;
  /** For example, `for v0 in range(start0, stop0) for v1 in range(start1, stop1)`. */
  readonly loops: string;
}

/** The bytes of a fence and of the keys inside it. */
export const RESPONSE_OVERHEAD = 64;

export function walkDomain(axes: readonly Axis[]): DomainWalk {
  const data: Record<string, number> = {};
  // One empty range empties the domain, and the others may then be too long to walk.
  const isEmpty = domainSize(axes) === 0;
  axes.forEach(({ start, stop }, i) => {
    data[`start${i}`] = start;
    data[`stop${i}`] = isEmpty ? start : stop;
  });
  return {
    data,
    point: axes.map((_, i) => `v${i}`).join(", "),
    loops: axes.map((_, i) => `for v${i} in range(start${i}, stop${i})`).join(" "),
  };
}

/**
 * Task steps that require the points that `selection` picks to fit in a response.
 * They count before anything is listed, and are left out where the whole domain would fit.
 */
export function fitsInResponse(
  axes: readonly Axis[],
  selection: string,
  limits: Limits,
): StepSource[] {
  const width = ({ start, stop }: Axis): number =>
    Math.max(`${start}`.length, `${stop - 1}`.length);
  const pointBytes = axes.reduce((bytes, axis) => bytes + width(axis) + 1, "[]".length);
  const room = Math.floor((limits.responseBytes - RESPONSE_OVERHEAD) / pointBytes);
  const most = Math.min(limits.certificateItems, room);
  if (domainSize(axes) <= most) return [];
  const otherwise = `more than ${most} points would have to be listed, too many to submit`;
  return [{ require: `sum(1 ${selection}) <= ${most}`, otherwise }];
}

/** Complete means that the list equals the whole relation, in order, and the count its length. */
export function relationObligation(
  { expression, axes, key }: Relation,
  limits: Limits,
): ObligationSource {
  const { data, point, loops } = walkDomain(axes);
  const selection = `${loops} if expression(${point})`;
  const variables = axes.map(({ name }) => name);
  return {
    data,
    expressions: { expression: { text: expression, variables, type: "condition" } },
    task: [
      ...fitsInResponse(axes, selection, limits),
      { let: "relation", be: `[[${point}] ${selection}]` },
    ],
    answer: [
      { require: `${key} == relation`, otherwise: `the ${key} are not exactly the solutions` },
      { require: "answer == len(relation)", otherwise: `the answer is not the number of ${key}` },
    ],
  };
}

export function describeRelation({ expression, axes, key }: Relation): string {
  const names = axes.map(({ name }) => name).join(", ");
  return (
    `Find all ${key} of integers (${names}) with ${axes.map(describeAxis).join(" and ")} such that` +
    display(expression) +
    explainNotation(expression) +
    `\n\nGive their number as "answer", and list each of them once as "${key}", ` +
    "in increasing lexicographic order."
  );
}

export function solveRelation({ expression, axes }: Relation): Point[] {
  const holds = referenceFunction<boolean>(
    expression,
    axes.map(({ name }) => name),
  );
  const solutions: Point[] = [];
  for (const point of pointsOf(axes)) if (holds(...point)) solutions.push(point);
  return solutions;
}

/** Near misses of a complete list. `submit` makes an answer of a count and a list. */
export function relationControls<Answer>(
  axes: readonly Axis[],
  points: readonly Point[],
  submit: (count: number, points: readonly Point[]) => Answer,
): Record<string, Answer> {
  const outside = axes.map(({ stop }) => BigInt(stop));
  const counted = (listed: readonly Point[]): Answer => submit(listed.length, listed);
  return {
    incomplete: counted(points.slice(0, -1)),
    right_count_short_list: submit(points.length, points.slice(1)),
    wrong_count: submit(points.length + 1, points),
    extra_point: counted([...points, outside]),
    wrong_point: counted([...points.slice(0, -1), outside]),
    unsorted: counted(points.toReversed()),
  };
}
