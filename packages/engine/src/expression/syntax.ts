import type { Fraction } from "../core/value.ts";

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "//" | "%" | "**";
export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in";

/** An operator and the operand to its right. */
export interface Link<Operator> {
  readonly operator: Operator;
  readonly operand: Expression;
  readonly column: number;
}

export type Clause =
  | {
      readonly kind: "for";
      /** Several names unpack each item, which must be a list of that length. */
      readonly names: readonly string[];
      readonly iterable: Expression;
      readonly column: number;
    }
  | { readonly kind: "if"; readonly condition: Expression };

/**
 * A parsed expression. Runs of one precedence level are flat and read from left to right,
 * so a tree is only as deep as its brackets.
 */
export type Expression = { readonly column: number } & (
  | { readonly kind: "literal"; readonly value: bigint | Fraction | boolean }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "unary"; readonly operator: "+" | "-" | "not"; readonly operand: Expression }
  | {
      readonly kind: "arithmetic";
      readonly first: Expression;
      readonly links: readonly Link<ArithmeticOperator>[];
    }
  | {
      readonly kind: "comparison";
      readonly first: Expression;
      readonly links: readonly Link<ComparisonOperator>[];
    }
  | { readonly kind: "and" | "or"; readonly operands: readonly Expression[] }
  | {
      readonly kind: "conditional";
      readonly condition: Expression;
      readonly whenTrue: Expression;
      readonly whenFalse: Expression;
    }
  | { readonly kind: "list"; readonly items: readonly Expression[] }
  | { readonly kind: "index"; readonly list: Expression; readonly indices: readonly Expression[] }
  | { readonly kind: "call"; readonly name: string; readonly inputs: readonly Expression[] }
  | {
      readonly kind: "comprehension" | "generator";
      readonly element: Expression;
      readonly clauses: readonly Clause[];
    }
  | { readonly kind: "lambda"; readonly parameters: readonly string[]; readonly body: Expression }
);

/** The expressions of one kind. */
export type ExpressionOf<Kind extends Expression["kind"]> = Expression & { readonly kind: Kind };
