import type { Expression } from "@mathcheck/engine";
import { printExpression } from "./print.ts";

/**
 * The expression with each rounding operation made undefined unless it is exact, so that Lean
 * can tell whether any of them really rounds. Undefined if it has no such operation.
 */
export function withoutRounding(tree: Expression): string | undefined {
  const guarded = printExpression(tree, {
    operation(operator, [left, right], { inComparison }) {
      if (operator === "//") return whole(`${left} / ${right}`);
      // `a - a % b` is a floor division in disguise; `x % 2 == 0` is only a test.
      if (operator === "%" && !inComparison) return `(0 * ${whole(`${left} / ${right}`)})`;
      return undefined;
    },
    call(name, [input], written) {
      if (name === "isqrt") return `[[isqrt(v)][v - isqrt(v) ** 2] for v in [${written}]][0]`;
      const rounds = name === "floor" || name === "ceil" || (name === "int" && !isCondition(input));
      return rounds ? whole(written) : undefined;
    },
  });
  return guarded === printExpression(tree) ? undefined : guarded;
}

// For a number that is not whole, the index is past the end.
function whole(number: string): string {
  return `[[floor(v)][ceil(v) - floor(v)] for v in [${number}]][0]`;
}

function isCondition(node: Expression | undefined): boolean {
  switch (node?.kind) {
    case "literal":
      return typeof node.value === "boolean";
    case "unary":
      return node.operator === "not";
    case "call":
      return ["all", "any", "is_prime"].includes(node.name);
    case "conditional":
      return isCondition(node.whenTrue);
    default:
      return node?.kind === "comparison" || node?.kind === "and" || node?.kind === "or";
  }
}
