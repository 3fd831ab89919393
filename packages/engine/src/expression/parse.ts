import { errorAt } from "../error.ts";
import { Grammar } from "./grammar.ts";
import type { Expression } from "./syntax.ts";
import { lexer } from "./tokens.ts";

const HINTS: Readonly<Record<string, string>> = {
  "^": "; a power is written **",
  "=": "; equality is written ==",
  "&": '; write "and"',
  "|": '; write "or"',
};

let grammar: Grammar | undefined;

/**
 * Parses the Python subset in which specifications are written. `source` names it in errors.
 *
 * @example
 * parseExpression("x % 3 == 2"); // { kind: "comparison", ... }
 * parseExpression("x +"); // throws: expression, column 4: expected a value, found the end
 */
export function parseExpression(text: string, source = "expression"): Expression {
  const { tokens, errors } = lexer.tokenize(text);
  if (errors[0]) {
    const { offset } = errors[0];
    const character = String.fromCodePoint(text.codePointAt(offset) ?? 0);
    const problem = `unexpected character ${JSON.stringify(character)}${HINTS[character] ?? ""}`;
    throw errorAt("syntax_error", { source, column: offset + 1 }, problem);
  }
  grammar ??= new Grammar();
  const expression = grammar.parse(tokens, source);
  const [error] = grammar.errors;
  if (error) {
    const { image, startOffset } = error.token;
    const column = (image ? startOffset : text.length) + 1;
    const found = image ? `"${image.slice(0, 20)}"` : "the end";
    throw errorAt("syntax_error", { source, column }, `expected ${error.message}, found ${found}`);
  }
  return expression;
}
