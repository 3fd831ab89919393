import { type Expression, parseExpression } from "@mathcheck/engine";
import { type Environment, MathCheckError, type Specification } from "@mathcheck/rl-core";
import { Exclusion } from "../exclusion.ts";

/** A valid specification, and its answer as one expression without free variables. */
export interface Closed {
  readonly specification: Specification;
  readonly tree: Expression;
  /** Names, for a message, the place in the specification of a column of `tree`. */
  readonly locate: (column: number) => string;
}

/** The kinds whose answer is one number, each with the text around its expression. */
const WRAPPERS = new Map<string, (range: string) => [string, string]>([
  ["evaluate", () => ["", ""]],
  ["sum", (range) => ["sum((", `) for x in ${range})`]],
  ["count", (range) => ["sum(int(", `) for x in ${range})`]],
  ["minimum", (range) => ["min(x for x in " + range + " if (", "))"]],
]);

export function closeSpecification(environment: Environment, written: object): Closed | Exclusion {
  try {
    const { specification } = environment.task(written);
    const { kind, expression, start, stop, allow_none } = specification;
    const wrapper = WRAPPERS.get(kind);
    if (!wrapper || allow_none) {
      const kinds = [...WRAPPERS.keys()].join(", ");
      return new Exclusion("invalid_specification", `the answer must be one number: use ${kinds}`);
    }
    const text = expression as string;
    const [before, after] = wrapper(`range(${Number(start)}, ${Number(stop)})`);
    const locate = (column: number): string =>
      column > before.length && column <= before.length + text.length
        ? `column ${column - before.length}`
        : "an end of the range";
    return { specification, tree: parseExpression(before + text + after), locate };
  } catch (error) {
    if (!(error instanceof MathCheckError)) throw error;
    // A syntax error quotes the token that it met, which could be an answer.
    return new Exclusion(
      "invalid_specification",
      error.message.replace(/"\.?\d[^"]*"/g, "a number"),
    );
  }
}
