import { type Environment, MathCheckError, type Reference, type Task } from "@mathcheck/rl-core";

/** What a model could score, in hindsight, with the format and no mathematics. */
export interface ConstantGuess {
  /** The one response that passes the most tasks. */
  readonly response: string | null;
  readonly pass_rate: number;
  /** With the best response for each family, which a prompt's wording gives away. */
  readonly pass_rate_by_family: number;
}

/** Only the commonest right answers are tried. Where a task has one right answer, that is exact. */
const CANDIDATES = 20;

export function bestConstantGuess(environment: Environment, tasks: readonly Task[]): ConstantGuess {
  const families = new Map<string, Reference[]>();
  for (const { family, specification } of tasks) {
    const references = families.get(family) ?? [];
    try {
      references.push(environment.reference(specification));
    } catch (error) {
      // No guess passes a task that the solver refuses, and the analysis must still be recorded.
      if (!(error instanceof MathCheckError)) throw error;
    }
    families.set(family, references);
  }
  const groups = [...families.values()];
  const { response, passes } = bestResponse(groups.flat());
  const passesByFamily = groups.reduce((sum, group) => sum + bestResponse(group).passes, 0);
  return {
    response,
    pass_rate: passes / tasks.length,
    pass_rate_by_family: passesByFamily / tasks.length,
  };
}

function bestResponse(references: readonly Reference[]): {
  response: string | null;
  passes: number;
} {
  const counts = new Map<string, number>();
  for (const { response } of references) {
    if (response) counts.set(response, (counts.get(response) ?? 0) + 1);
  }
  const [best] = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, CANDIDATES)
    .map(([response]) => ({
      response,
      passes: references.filter((it) => it.accepts(response)).length,
    }))
    .sort((a, b) => b.passes - a.passes);
  return best ?? { response: null, passes: 0 };
}
