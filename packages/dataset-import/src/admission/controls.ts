import {
  agrees,
  type Control,
  type Environment,
  MathCheckError,
  type Specification,
} from "@mathcheck/rl-core";
import { Exclusion } from "../exclusion.ts";
import { closeSpecification } from "../expression/closed.ts";
import { withoutRounding } from "../expression/rounding.ts";
import { groundingFault, groundLiterals } from "../numbers/grounding.ts";
import type { Review } from "../opinions/read.ts";
import { compareValue, decide, respondWith } from "./lean.ts";
import { type Compare, mutationFault } from "./mutation.ts";

/** A specification that has passed its controls. */
export interface Controlled {
  readonly specification: Specification;
  /** Its right response, which is compared in memory and never stored. */
  readonly response: string;
  readonly rounds: boolean;
}

/** Puts one specification of a question through every control, in Lean. */
export async function runControls(
  environment: Environment,
  written: object,
  question: string,
  reviews: readonly Review[],
): Promise<Controlled | Exclusion> {
  const closed = closeSpecification(environment, written);
  if (closed instanceof Exclusion) return closed;
  const vouched = reviews.flatMap(({ constants = {} }) => Object.keys(constants));
  const literals = groundLiterals(closed, question, vouched);
  const { specification, tree } = closed;
  const response =
    groundingFault(closed, literals) ?? (await rightResponse(environment, specification));
  if (response instanceof Exclusion) return response;

  const compare: Compare = (expression) => compareValue(environment, expression, response);
  const exact = withoutRounding(tree);
  const rounds = exact !== undefined && (await compare(exact)) !== "same";
  const fault = await mutationFault(closed, literals, compare);
  if (fault) return fault;
  if (rounds && !reviews.some(({ rounding }) => rounding)) {
    const detail = 'it rounds or takes a remainder, and no review gives the reason in "rounding"';
    return new Exclusion("unreviewed_rounding", detail);
  }
  return { specification, response, rounds };
}

/** The reference solver's answer, once Lean has accepted it and rejected its near misses. */
async function rightResponse(
  environment: Environment,
  specification: Specification,
): Promise<string | Exclusion> {
  // Lean goes first, since its verdict says why a task has no answer.
  const { status, reason, diagnostics } = await decide(environment, specification, respondWith(0n));
  if (status === "unsupported_task") {
    const why = reason === "limit_exceeded" ? "invalid_specification" : "no_admissible_answer";
    return new Exclusion(why, diagnostics.join("; "));
  }
  const controls = referenceControls(environment, specification);
  const [correct] = controls;
  if (!correct) return new Exclusion("control_failed", "the reference solver finds no answer");
  const agreements = await Promise.all(
    controls.map(async (one) =>
      agrees(one, await decide(environment, specification, one.response)),
    ),
  );
  const failed = controls[agreements.indexOf(false)];
  if (!failed) return correct.response;
  return new Exclusion(
    "control_failed",
    `Lean and the reference solver differ on ${failed.control}`,
  );
}

function referenceControls(environment: Environment, specification: Specification): Control[] {
  try {
    return environment.reference(specification).controls();
  } catch (error) {
    if (error instanceof MathCheckError && error.code === "limit_exceeded") return [];
    throw error;
  }
}
