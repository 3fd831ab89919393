import { ProgramRefusal, refuseAt } from "./refusal.ts";
import { LEAN_TOKENS } from "./vocabulary.ts";

export interface Token {
  /** `reserved` is a keyword or symbol. A `name` may have dots in it. */
  readonly kind: "reserved" | "name" | "literal" | "comment";
  readonly text: string;
  readonly offset: number;
}

// Lean's `isIdFirst` and `isIdRest`. λ, Π, Σ, × and ÷ are not letters.
const FIRST = "A-Za-z_α-κμ-ωΑ-ΟΡΤ-Ωϊ-ϻ\\u1f00-\\u1ffe℀-⅏\\u{1d49c}-\\u{1d59f}À-ÖØ-öø-ſ";
const REST = `${FIRST}0-9'!?₀-₉ₐ-ₜᵢ-ᵪⱼ`;
const NAME = new RegExp(`[${FIRST}][${REST}]*(?:\\.[${FIRST}][${REST}]*)*`, "uy");
const NUMERAL = /0x[\da-fA-F]+|0b[01]+|0o[0-7]+|\d+(?:_\d+)*/y;
/** What would make a numeral a float, or leave in doubt where it ends. */
const NUMERAL_TAIL = new RegExp(`[${REST}]+|\\.(?!\\.)\\d*`, "uy");
const FIELD_NUMBER = /\d+(?![\w'])/y;
const CHARACTER = /'[ -&(-[\]-~]'/y;
const SPACE = /(?: |\r?\n)*/y;
const LINE_COMMENT = /--[^\n]*/y;
const COMMENT_BRACKET = /\/-|-\//g;

const TOKENS_BY_INITIAL = new Map<string, string[]>();
for (const token of [...LEAN_TOKENS].sort((a, b) => b.length - a.length)) {
  const initial = token.charAt(0);
  TOKENS_BY_INITIAL.set(initial, [...(TOKENS_BY_INITIAL.get(initial) ?? []), token]);
}

/** Cuts a program where Lean would. It has no token for strings, floats or «escaped» names. */
export function tokenize(source: string): Token[] | ProgramRefusal {
  const tokens: Token[] = [];
  let offset = 0;
  while ((offset += matchAt(SPACE, source, offset).length) < source.length) {
    const token = nextToken(source, offset, followsDot(tokens.at(-1), offset));
    if (token instanceof ProgramRefusal) return token;
    tokens.push(token);
    offset += token.text.length;
  }
  return tokens;
}

/** Whether what starts at `offset` is a member, as in `(g n).1`, `.succ` or `xs |>.sum`. */
export function followsDot(previous: Token | undefined, offset: number): boolean {
  if (previous?.text !== "." && previous?.text !== "|>.") return false;
  return previous.offset + previous.text.length === offset;
}

function nextToken(source: string, offset: number, member: boolean): Token | ProgramRefusal {
  const match = (pattern: RegExp): string => matchAt(pattern, source, offset);
  if (source.startsWith("/-", offset)) return blockComment(source, offset);
  const comment = match(LINE_COMMENT);
  if (comment) return { kind: "comment", text: comment, offset };

  const plain = match(CHARACTER) || (member && match(FIELD_NUMBER));
  if (plain) return { kind: "literal", text: plain, offset };
  const numeral = match(NUMERAL);
  if (numeral) {
    const tail = matchAt(NUMERAL_TAIL, source, offset + numeral.length);
    if (!tail) return { kind: "literal", text: numeral, offset };
    return refuseAt("forbidden_literal", source, offset, numeral + tail, "is not a whole number");
  }

  const name = match(NAME);
  const candidates = TOKENS_BY_INITIAL.get(source.charAt(offset));
  const reserved = candidates?.find((token) => source.startsWith(token, offset));
  if (reserved && reserved.length >= name.length) {
    return { kind: "reserved", text: reserved, offset };
  }
  if (name) return { kind: "name", text: name, offset };
  const [character = ""] = source.slice(offset, offset + 2);
  const reason = `"'`.includes(character) ? "forbidden_literal" : "forbidden_character";
  return refuseAt(reason, source, offset, character);
}

/** Comments nest. The third character, which tells a doc comment, never closes or opens one. */
function blockComment(source: string, offset: number): Token | ProgramRefusal {
  COMMENT_BRACKET.lastIndex = offset + 3;
  for (let depth = 1; depth > 0;) {
    const bracket = COMMENT_BRACKET.exec(source);
    if (!bracket) return refuseAt("unterminated_comment", source, offset, "/-", "is never closed");
    depth += bracket[0] === "/-" ? 1 : -1;
  }
  return { kind: "comment", text: source.slice(offset, COMMENT_BRACKET.lastIndex), offset };
}

function matchAt(pattern: RegExp, source: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0] ?? "";
}
