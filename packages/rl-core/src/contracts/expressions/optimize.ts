import type { ObligationSource, StepSource } from "@mathcheck/engine";
import { z } from "zod";
import type { Limits } from "../../limits.ts";
import { referenceFunction } from "../../reference/evaluate.ts";
import { type Exact, floor, unlessUndefined } from "../../reference/numbers.ts";
import { compareValues, equalValues } from "../../reference/order.ts";
import { shape } from "../../response/shape.ts";
import { defineContract, type SpecOf } from "../../specification/contract.ts";
import { describeAxis, pointsOf } from "./domain.ts";
import { display, explainNotation } from "./notation.ts";
import { fitsInResponse, walkDomain } from "./relation.ts";
import { submittable } from "./value.ts";
import { namesOf, pointShape, variablesField, variablesProblem } from "./variables.ts";

const fields = {
  goal: z.enum(["minimize", "maximize"]),
  objective: z.string(),
  constraint: z.string(),
  variables: variablesField,
  ties: z.enum(["any", "least", "all"]),
};
export type Optimization = SpecOf<typeof fields>;

/** A value of the objective, and every feasible point that takes it, in order. */
interface Rank {
  readonly value: Exact;
  readonly points: bigint[][];
}

const POINTS_ASKED: Readonly<Record<Optimization["ties"], string>> = {
  any: "exactly one point that attains it (if several do, any one of them)",
  least: "exactly one point that attains it (if several do, the lexicographically least)",
  all: "every point that attains it, once each, in increasing lexicographic order",
};

// Every control of a task asks for the same search.
const searched = new WeakMap<Optimization, Rank[]>();

/** The optimum of an objective over the points of a box that meet a constraint, and where. */
export const optimize = defineContract({
  kind: "optimize",
  scope: "encoded_bounded_optimum_over_complete_domain",
  fields,
  validate: ({ variables }, limits) => variablesProblem(variables, limits),
  prompt({ goal, objective, constraint, variables, ties }) {
    const extreme = goal === "minimize" ? "minimum" : "maximum";
    const names = namesOf(variables).join(", ");
    const box = variables.map(describeAxis).join(" and ");
    return (
      `Find the ${extreme} of${display(objective)}\n\n` +
      `over the ${variables.length === 1 ? `integers ${names}` : `integer points (${names})`} with ${box}` +
      (constraint.trim() === "True" ? "." : ` such that${display(constraint)}`) +
      explainNotation(objective, constraint) +
      `\n\nGive the ${extreme} as "answer", and list as "points" ${POINTS_ASKED[ties]}.`
    );
  },
  submission: ({ variables, ties }) => ({
    answer: shape.integer("optimum"),
    points: shape.list(
      pointShape(variables),
      ties === "all" ? { increasing: true } : { length: 1 },
    ),
  }),
  obligation,
  solve(spec) {
    const [best] = bestRanks(spec);
    if (typeof best?.value !== "bigint") return undefined;
    return { answer: best.value, points: asked(spec, best.points) };
  },
  accepts(spec, { answer, points }) {
    const [best] = bestRanks(spec);
    if (best?.value !== answer) return false;
    if (spec.ties !== "any") return equalValues(points, asked(spec, best.points));
    return best.points.some((point) => equalValues(points, [point]));
  },
  controls(spec, { answer, points }) {
    const [best, next] = bestRanks(spec);
    const [relaxed] = relaxedRanks(spec);
    const claim = (rank?: Rank): { answer: bigint; points: bigint[][] } | undefined =>
      rank && { answer: floor(rank.value), points: asked(spec, rank.points) };
    return {
      feasible_not_optimal: claim(next),
      constraint_ignored: claim(relaxed),
      right_value_wrong_point: next && { answer, points: asked(spec, next.points) },
      wrong_value_right_point: { answer: answer + 1n, points },
      last_tie_alone: best && { answer, points: best.points.slice(-1) },
      omitted_tie: { answer, points: points.slice(0, -1) },
      every_tie: best && { answer, points: best.points },
      out_of_range: { answer, points: [spec.variables.map(({ stop }) => stop)] },
    };
  },
});

/** The constraint is evaluated at every point, and the objective wherever the constraint holds. */
function obligation(spec: Optimization, limits: Limits): ObligationSource {
  const { data, point, loops } = walkDomain(spec.variables);
  const variables = namesOf(spec.variables);
  const extreme = spec.goal === "minimize" ? "min" : "max";
  const ties = tieSteps(spec, limits);
  return {
    data,
    expressions: {
      objective: { text: spec.objective, variables, type: "number" },
      constraint: { text: spec.constraint, variables, type: "condition" },
    },
    task: [
      { require: `any(constraint(${point}) ${loops})`, otherwise: "no point meets the constraint" },
      { let: "optimum", be: `${extreme}(objective(${point}) ${loops} if constraint(${point}))` },
      { require: "optimum == floor(optimum)", otherwise: "the optimum is not an integer" },
      submittable("abs(optimum)"),
      ...ties.task,
    ],
    answer: [
      { require: "answer == optimum", otherwise: "the answer is not the optimum" },
      ...ties.answer,
    ],
  };
}

function tieSteps(
  { variables, ties }: Optimization,
  limits: Limits,
): Record<"task" | "answer", StepSource[]> {
  const { point, loops } = walkDomain(variables);
  const optimal = `${loops} if constraint(${point}) and objective(${point}) == optimum`;
  if (ties === "all") {
    return {
      task: [
        ...fitsInResponse(variables, optimal, limits),
        { let: "optimal", be: `[[${point}] ${optimal}]` },
      ],
      answer: [
        { require: "points == optimal", otherwise: "the points are not all the optimal ones" },
      ],
    };
  }
  if (ties === "least") {
    return {
      task: [{ let: "least", be: `min([${point}] ${optimal})` }],
      answer: [{ require: "points == [least]", otherwise: "it is not the least optimal point" }],
    };
  }
  const given = variables.map((_, i) => `points[0][${i}]`);
  const inRange = given.map((coordinate, i) => `start${i} <= ${coordinate} < stop${i}`);
  return {
    task: [],
    answer: [
      { require: inRange.join(" and "), otherwise: "the point is out of range" },
      { require: `constraint(${given.join(", ")})`, otherwise: "the point breaks the constraint" },
      {
        require: `objective(${given.join(", ")}) == optimum`,
        otherwise: "the point is not optimal",
      },
    ],
  };
}

function asked({ ties }: Optimization, points: bigint[][]): bigint[][] {
  return ties === "all" ? points : points.slice(0, 1);
}

/** The best value and the next best, as far as there are any. */
function bestRanks(spec: Optimization): Rank[] {
  const ranks = searched.get(spec) ?? search(spec);
  searched.set(spec, ranks);
  return ranks;
}

function search({ goal, objective, constraint, variables }: Optimization): Rank[] {
  const isFeasible = referenceFunction<boolean>(constraint, namesOf(variables));
  const valueAt = referenceFunction<Exact>(objective, namesOf(variables));
  const sign = goal === "minimize" ? 1 : -1;
  let ranks: Rank[] = [];
  for (const point of pointsOf(variables)) {
    if (!isFeasible(...point)) continue;
    const value = valueAt(...point);
    const tied = ranks.find((rank) => equalValues(rank.value, value));
    if (tied) tied.points.push(point);
    else ranks.push({ value, points: [point] });
    ranks = ranks.sort((a, b) => sign * compareValues(a.value, b.value)).slice(0, 2);
  }
  return ranks;
}

/** The same without the constraint, outside which the objective may well be undefined. */
function relaxedRanks(spec: Optimization): Rank[] {
  return unlessUndefined(() => bestRanks({ ...spec, constraint: "True" })) ?? [];
}
