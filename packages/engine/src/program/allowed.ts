import { words } from "./vocabulary.ts";

// All that a submitted program may say, beside numerals, characters and names of its own.

export const ALLOWED_TOKENS = words(`
  def abbrev private mutual end where termination_by decreasing_by
  fun λ let have if then else bif match matches with nomatch nofun show from forall Type Prop
  do for in mut return break continue unless unreachable!
  by at using generalizing calc suffices try <;> ⊢ ‹ › ▸
  ( ) [ ] ]' #[ { } ⟨ ⟩ , ; : := => ↦ -> → <- ← | _ . · .. @ ? ↑ × //
  + - * / % ^ ∣ ++ :: ∘ <| |> |>. $ <$> <|> >>= &&& ||| ^^^ <<< >>> ... ...< ...=
  = == != ≠ < <= ≤ > >= ≥ ! ¬ && || ^^ ∧ ∨ /\\ \\/ ↔ <-> ∈ ∉ ∀ ∃
`);

/** Types and namespaces. Any member may be named, and Lean audits what it turns out to be. */
export const ALLOWED_NAMESPACES = words(`
  Nat Int Bool Fin List Array Vector Option Prod Unit Char String Id Function Subtype
  Ordering Inhabited Decidable True False And Or Not Eq Ne Iff
`);

/** The prelude's functions and constructors that need no namespace. */
export const ALLOWED_NAMES = words(`
  true false some none id min max not and or xor cond ite dite decide compare pure toString default
  flip sizeOf this rfl trivial absurd structural rec
`);

/** None of these runs compiled code or waits. */
export const ALLOWED_TACTICS = words(`
  omega decide simp simp_all simp_arith simp_wf simpa dsimp clean_wf grind lia trivial rfl
  decreasing_tactic decreasing_trivial assumption contradiction exfalso exact apply refine
  rw rewrite rwa unfold subst intro intros rename_i cases rcases obtain induction by_cases split
  constructor left right first next case all_goals any_goals done skip stop delta
  change clear generalize replace specialize symm solve iterate
`);
