import { type ArithmeticOperator, type Clause, type Expression, Fraction } from "@mathcheck/engine";

/** Where in an expression a node lies. */
export interface Position {
  readonly inComparison: boolean;
  /** Inside the `stop` of a `range`. */
  readonly inBound: boolean;
}

/** Each hook may give the text to write in a node's place. Operands come already written. */
export interface Rewrite {
  number?(value: Fraction, column: number, position: Position): string | undefined;
  operation?(
    operator: ArithmeticOperator,
    operands: readonly [string, string],
    position: Position,
  ): string | undefined;
  call?(name: string, inputs: readonly Expression[], written: string): string | undefined;
}

/** Writes a syntax tree as an expression of the same meaning, but for what `rewrite` replaces. */
export function printExpression(
  node: Expression,
  rewrite: Rewrite = {},
  position: Position = { inComparison: false, inBound: false },
): string {
  const print = (child: Expression, change?: Partial<Position>): string =>
    printExpression(child, rewrite, { ...position, ...change });
  const printClause = (clause: Clause): string =>
    clause.kind === "if"
      ? `if ${print(clause.condition)}`
      : `for ${clause.names.join(", ")} in ${print(clause.iterable)}`;
  switch (node.kind) {
    case "literal": {
      if (typeof node.value === "boolean") return node.value ? "True" : "False";
      const value = new Fraction(node.value);
      return rewrite.number?.(value, node.column, position) ?? printNumber(value);
    }
    case "name":
      return node.name;
    case "unary":
      return `(${node.operator} ${print(node.operand)})`;
    case "arithmetic": {
      // A run has one level of precedence, so its left part needs no brackets.
      let left = print(node.first);
      for (const { operator, operand } of node.links) {
        const right = print(operand);
        left =
          rewrite.operation?.(operator, [left, right], position) ?? `${left} ${operator} ${right}`;
      }
      return `(${left})`;
    }
    case "comparison": {
      const side = (operand: Expression): string => print(operand, { inComparison: true });
      const first = side(node.first);
      return `(${first} ${node.links.map((link) => `${link.operator} ${side(link.operand)}`).join(" ")})`;
    }
    case "and":
    case "or":
      return `(${node.operands.map((operand) => print(operand)).join(` ${node.kind} `)})`;
    case "conditional":
      return `(${print(node.whenTrue)} if ${print(node.condition)} else ${print(node.whenFalse)})`;
    case "list":
      return `[${node.items.map((item) => print(item)).join(", ")}]`;
    case "index":
      return print(node.list) + node.indices.map((index) => `[${print(index)}]`).join("");
    case "call": {
      const stop = node.name === "range" ? Math.min(node.inputs.length - 1, 1) : -1;
      const inputs = node.inputs.map((input, at) =>
        print(input, at === stop ? { inBound: true } : {}),
      );
      const written = inputs.join(", ");
      return rewrite.call?.(node.name, node.inputs, written) ?? `${node.name}(${written})`;
    }
    case "comprehension":
    case "generator": {
      const body = [print(node.element), ...node.clauses.map(printClause)].join(" ");
      return node.kind === "generator" ? `(${body})` : `[${body}]`;
    }
    case "lambda":
      return `lambda ${node.parameters.join(", ")}: ${print(node.body)}`;
  }
}

export function printNumber(value: Fraction): string {
  return value.d === 1n ? value.toFraction() : `(${value.toFraction()})`;
}
