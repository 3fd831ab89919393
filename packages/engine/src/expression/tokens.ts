import { createToken, Lexer, type TokenType } from "chevrotain";

export const Name = createToken({ name: "Name", pattern: /[A-Za-z_]\w*/ });
// Trailing letters are taken in, so that `1e3` and `2x` are refused whole.
export const Numeral = createToken({ name: "Numeral", pattern: /\d\w*(?:\.\w*)?|\.\d\w*/ });

export const And = keyword("and");
export const Or = keyword("or");
export const Not = keyword("not");
export const If = keyword("if");
export const Else = keyword("else");
export const For = keyword("for");
export const In = keyword("in");
export const Lambda = keyword("lambda");
export const True = keyword("True");
export const False = keyword("False");
const KEYWORDS = [And, Or, Not, If, Else, For, In, Lambda, True, False];

export const Power = symbol("**");
export const Product = createToken({ name: "Product", pattern: /\/\/|[*/%]/ });
export const Sign = createToken({ name: "Sign", pattern: /[+-]/ });
export const Relation = createToken({ name: "Relation", pattern: /[=!<>]=|[<>]/ });
export const OpenRound = symbol("(");
export const CloseRound = symbol(")");
export const OpenSquare = symbol("[");
export const CloseSquare = symbol("]");
export const Comma = symbol(",");
export const Colon = symbol(":");

export const TOKENS = [
  createToken({ name: "Space", pattern: /[ \t\r\n]+/, group: Lexer.SKIPPED }),
  ...KEYWORDS,
  ...[Name, Numeral, Power, Product, Sign, Relation],
  ...[OpenRound, CloseRound, OpenSquare, CloseSquare, Comma, Colon],
];

export const lexer = new Lexer(TOKENS, { positionTracking: "onlyOffset", recoveryEnabled: false });

/** Whether an expression can use this text as the name of a variable. */
export function isName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text) && !KEYWORDS.some((token) => token.PATTERN === text);
}

function keyword(word: string): TokenType {
  return createToken({ name: `"${word}"`, pattern: word, longer_alt: Name, label: `"${word}"` });
}

function symbol(text: string): TokenType {
  return createToken({ name: text, pattern: text, label: `"${text}"` });
}
