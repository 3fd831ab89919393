import { ALLOWED_TACTICS, ALLOWED_TOKENS } from "./allowed.ts";
import { isAllowedName, ownNames } from "./names.ts";
import { ProgramRefusal, refuseAt } from "./refusal.ts";
import { followsDot, type Token, tokenize } from "./tokens.ts";
import { LEAN_TACTICS, words } from "./vocabulary.ts";

const DEFINERS = words("def abbrev");
const OPENERS = words("( [ #[ { ⟨");
const CLOSERS = words(") ] ]' } ⟩");

/**
 * Admits Lean definitions, one of them `f`, by an allow-list of their tokens. It gives the text for
 * Lean, with every comment blanked, so that Lean reads no character that was not checked here.
 *
 * @example
 * admitProgram("def f (n : Nat) : Nat := n * n -- squares"); // "def f (n : Nat) : Nat := n * n"
 * admitProgram("partial def f (n : Nat) : Nat := f n"); // a ProgramRefusal
 */
export function admitProgram(source: string): string | ProgramRefusal {
  const all = tokenize(source);
  if (all instanceof ProgramRefusal) return all;
  const tokens = all.filter(({ kind }) => kind !== "comment");
  const stray = tokens.find((token) => token.kind === "reserved" && !isAllowedToken(token, source));
  if (stray) return refuseAt("forbidden_syntax", source, stray.offset, stray.text);
  const own = ownNames(tokens);
  const inProof = markProofs(tokens);
  for (const [index, { kind, text, offset }] of tokens.entries()) {
    if (kind !== "name") continue;
    if (inProof[index] && !isAllowedInProof(tokens, index)) {
      return refuseAt("forbidden_tactic", source, offset, text, "is not allowed in a proof");
    }
    if (!isAllowedName(text, own, inProof[index] || followsDot(tokens[index - 1], offset))) {
      const problem = "is neither defined here nor an allowed name";
      return refuseAt("forbidden_name", source, offset, text, problem);
    }
  }
  if (!definesF(tokens))
    return new ProgramRefusal("missing_definition", "there is no public def f");
  return layOut(source, tokens);
}

function definesF(tokens: readonly Token[]): boolean {
  return tokens.some(
    ({ text }, index) =>
      DEFINERS.has(text) &&
      tokens[index + 1]?.text === "f" &&
      tokens[index - 1]?.text !== "private",
  );
}

/** By what follows it, `$x` is an antiquotation, and `<--` might be read as starting a comment. */
function isAllowedToken({ text, offset }: Token, source: string): boolean {
  const end = offset + text.length;
  return ALLOWED_TOKENS.has(text) && !/^(?:\$\S|[-/]-)/.test(source.slice(end - 1, end + 1));
}

/**
 * Lean runs the term in an option such as `(config := …)`, and `+native` runs the goal. No tactic
 * has the option `init`, which is how a fold that follows a proof names its first value.
 */
function isAllowedInProof(tokens: readonly Token[], index: number): boolean {
  const [before, word = "", after] = [-1, 0, 1].map((step) => tokens[index + step]?.text);
  if (word === "native" || (before === "(" && after === ":=" && word !== "init")) return false;
  return !LEAN_TACTICS.has(word) || ALLOWED_TACTICS.has(word);
}

/** Whatever its indentation, a proof is over when its bracket closes or a definition begins. */
function markProofs(tokens: readonly Token[]): boolean[] {
  let depth = 0;
  let proofDepth: number | undefined;
  return tokens.map(({ text }) => {
    depth += Number(OPENERS.has(text)) - Number(CLOSERS.has(text));
    if (DEFINERS.has(text) || depth < (proofDepth ?? depth)) proofDepth = undefined;
    if (text === "by" || text === "decreasing_by") proofDepth ??= depth;
    return proofDepth !== undefined;
  });
}

/** Each token at its own line and column, with only spaces between. */
function layOut(source: string, tokens: readonly Token[]): string {
  let end = 0;
  let laidOut = "";
  for (const { text, offset } of tokens) {
    const gap = source.slice(end, offset).split("\n");
    laidOut += "\n".repeat(gap.length - 1) + " ".repeat([...(gap.at(-1) ?? "")].length) + text;
    end = offset + text.length;
  }
  return laidOut;
}
