import type { BinaryOperator, Formula } from "../core/formula.ts";
import type {
  ArithmeticOperator,
  ComparisonOperator,
  ExpressionOf,
  Link,
} from "../expression/syntax.ts";
import { and, binary, joinAll, ONE, unary, ZERO } from "./build.ts";
import { contains } from "./iteration.ts";
import { lower, lowerAs, lowerNumber } from "./lower.ts";
import type { Scope, Typed } from "./scope.ts";
import { BOOLEAN, NUMBER, type Type } from "./type.ts";

const ARITHMETIC: Readonly<Record<ArithmeticOperator, BinaryOperator>> = {
  "+": "add",
  "-": "subtract",
  "*": "multiply",
  "/": "divide",
  "//": "floorDivide",
  "%": "modulo",
  "**": "power",
};

const RELATIONS = {
  "==": "equal",
  "!=": "notEqual",
  "<": "less",
  ">": "less",
  "<=": "lessOrEqual",
  ">=": "lessOrEqual",
} as const;

const LONG_CHAIN = 32;

export function lowerArithmetic({ first, links }: ExpressionOf<"arithmetic">, scope: Scope): Typed {
  const head = lower(first, scope);
  if (head.type.depth > 0 && links.every(({ operator }) => operator === "+")) {
    return links.reduce((left, { operand }) => {
      const { formula, type } = lowerAs(left.type, operand, scope);
      return { formula: binary("append", left.formula, formula), type };
    }, head);
  }
  scope.expect(head.type, NUMBER, first.column);
  const apply = (left: Formula, { operator, operand, column }: Link<ArithmeticOperator>): Formula =>
    binary(ARITHMETIC[operator], left, lowerNumber(operand, scope), scope.at(column));
  if (links.length < LONG_CHAIN || links.some((link) => ["//", "%"].includes(link.operator))) {
    return { formula: links.reduce(apply, head.formula), type: NUMBER };
  }
  // Exact arithmetic is associative, so a - b + c is a + (0 - b) + (0 + c) in any grouping.
  const isSum = links[0]?.operator === "+" || links[0]?.operator === "-";
  const unit = isSum ? ZERO : ONE;
  const terms = [head.formula, ...links.map((link) => apply(unit, link))];
  const formula = joinAll(terms, (left, right) => binary(isSum ? "add" : "multiply", left, right));
  return { formula, type: NUMBER };
}

/** `a < b < c` is `a < b and b < c`, with `b` evaluated once. */
export function lowerComparison({ first, links }: ExpressionOf<"comparison">, outer: Scope): Typed {
  const compareFrom = (position: number, left: Typed, scope: Scope): Typed => {
    const link = links[position] as Link<ComparisonOperator>;
    if (position === links.length - 1) {
      if (link.operator !== "in" && link.operator !== "not in") {
        return compare(link, left, lower(link.operand, scope), scope);
      }
      return scope.share("sought", left, (sought, inner) =>
        affirm(link, contains(sought, link.operand, inner)),
      );
    }
    return scope.share("left", left, (sharedLeft, middle) =>
      middle.share("middle", lower(link.operand, middle), (right, inner) => {
        const head = compare(link, sharedLeft, right, inner);
        const rest = compareFrom(position + 1, right, inner);
        return { formula: and(head.formula, rest.formula), type: BOOLEAN };
      }),
    );
  };
  return compareFrom(0, lower(first, outer), outer);
}

function compare(link: Link<ComparisonOperator>, left: Typed, right: Typed, scope: Scope): Typed {
  const { operator, operand, column } = link;
  if (operator === "in" || operator === "not in") {
    throw scope.mistake(column, `"${operator}" must come last in a chain of comparisons`);
  }
  const type = scope.expect(right.type, left.type, operand.column);
  if (operator !== "==" && operator !== "!=") expectOrdered(type, column, scope);
  const [a, b] = operator.startsWith(">") ? [right, left] : [left, right];
  return { formula: binary(RELATIONS[operator], a.formula, b.formula), type: BOOLEAN };
}

function affirm({ operator }: Link<ComparisonOperator>, membership: Typed): Typed {
  if (operator === "in") return membership;
  return { formula: unary("not", membership.formula), type: BOOLEAN };
}

/** Numbers have an order, and so have lists of them; conditions have none. */
export function expectOrdered(type: Type, column: number, scope: Scope): void {
  if (type.base === "boolean") {
    throw scope.mistake(column, "conditions have no order; int(...) turns one into 0 or 1");
  }
}
