import { ALLOWED_NAMES, ALLOWED_NAMESPACES } from "./allowed.ts";
import type { Token } from "./tokens.ts";
import { words } from "./vocabulary.ts";

const DECLARERS = words("def abbrev let rec mut have where fun λ for ∀ ∃ forall");
/** What ends a binder or a pattern, and what may stand in one beside names and literals. */
const AFTER_BINDER = words(": := => ↦ in ← <- | ∈ // @");
const IN_BINDER = words("( ) [ ] #[ { } ⟨ ⟩ , _ + :: . ..");
/** The prelude has no such name, and Lean binds some by itself, such as the α of `List α`. */
const ONE_LETTER = /^\p{L}[\d'₀-₉]*$/u;
const CAPITALISED = /^[A-Z]/;

/**
 * The names that a program seems to introduce. Tokens do not show scope, so this errs towards too
 * many, and Lean audits what each name turned out to mean.
 */
export function ownNames(tokens: readonly Token[]): Set<string> {
  const names = new Set<string>();
  let inBinder = false;
  for (let index = tokens.length - 1; index >= 0; index--) {
    const { kind, text } = tokens[index] as Token;
    if (kind === "reserved") inBinder = AFTER_BINDER.has(text) || (inBinder && IN_BINDER.has(text));
    if (kind !== "name") continue;
    const declared = DECLARERS.has(tokens[index - 1]?.text ?? "");
    // In `x : IO Nat :=`, the type stands where a pattern might.
    const bound = CAPITALISED.test(text) ? tokens[index + 1]?.text === ":" : inBinder;
    if (declared || bound) names.add(text);
  }
  return names;
}

/** `loosely`, as for a member or in a proof, any name in lower case will do. */
export function isAllowedName(name: string, own: ReadonlySet<string>, loosely: boolean): boolean {
  const [root = "", member] = name.split(".", 2);
  if (ALLOWED_NAMESPACES.has(root) || ALLOWED_NAMES.has(root) || ONE_LETTER.test(root)) return true;
  // Or declaring `Lean` or `_root_` would open the way to the namespace of that name.
  if (member !== undefined && /^(?:_|[A-Z].*[a-z])/.test(root)) return false;
  return own.has(root) || (loosely && !CAPITALISED.test(root));
}
