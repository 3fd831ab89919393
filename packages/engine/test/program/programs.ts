// Programs for the tests of the allow-list, and for those with real Lean.

export const HEAD = "def f (n : Nat) : Nat :=";

/** Ways to write 0, 1, 3, 6, 10, …, as models do. */
export const ORDINARY = {
  "a closed form": `${HEAD} n * (n + 1) / 2`,
  "a fold and helpers named like tactics, after a proof": `${HEAD}
  let rec solve (k : Nat) : Nat := if h : k = 0 then 0 else solve (k - 1) + 1
  termination_by k
  decreasing_by omega
  let iterate := List.range (solve n + 1)
  iterate.foldl (init := 0) (· + ·)`,
  "equations, with private and dotted helpers": `
private def step (total k : Nat) : Nat := total + k
def Nat.triangle : Nat → Nat
  | 0 => 0
  | k + 1 => step k.triangle (k + 1)
def f : Nat -> Nat := Nat.triangle`,
  "match, with tuples and their fields": `
abbrev START : Nat × Nat × Nat := (0, 0, 0x1)
def state (n : Nat) : Nat × Nat × Nat :=
  match n with
  | .zero => START
  | Nat.succ earlier => let (total, index, one) := state earlier; ⟨total + index + one, index + 1, one⟩
${HEAD} (state n).1 * (state n).2.2 * START.2.2`,
  "let rec, with a measure and a proof": `${HEAD}
  let rec loop (index acc : Nat) : Nat :=
    if hle : index ≤ n then loop (index + 1) (acc + index) else acc
  termination_by n + 1 - index
  decreasing_by simp_wf; omega
  loop 0 0`,
  "where, with a default argument": `${HEAD} half (twice n)
where
  twice (value : Nat) (extra := 1) := value * (value + extra)
  half : Nat → Nat
    | 0 | 1 => 0
    | rest + 2 => half rest + 1`,
  "folds, maps and sums": `${HEAD}
  let byFold := (List.range (n + 1)).foldl (init := 0) fun acc k₁ ↦ acc + k₁
  let bySum' := List.range n |>.map (· + 1) |>.sum
  max byFold <| min bySum' $ (λ α => α) 1_000`,
  "digits of its own, and of the prelude": `
def digits (number : Nat) : List Nat :=
  if h : number = 0 then [] else number % 10 :: digits (number / 10)
decreasing_by
  all_goals exact Nat.div_lt_self (Nat.pos_of_ne_zero h) (by decide)
def value : List Nat → Nat
  | [] => 0
  | digit :: others => digit + 10 * value others
${HEAD}
  let text := toString (value (digits (n * (n + 1) / 2)))
  text.toList.foldl (fun acc c => 10 * acc + (c.toNat - '0'.toNat)) 0`,
  "for loops and arrays": `${HEAD} Id.run do
  let mut table : Array Int := #[0]
  for index in [1:n + 1] do
    table := table.push (table[index - 1]! + index)
  for _ in 0...3 do
    if table.size == 0 then return 7
  return table[n]!.toNat * [1, 2][0]'(by simp)`,
  "mutual recursion": `
mutual
def f : Nat → Nat | 0 => 0 | n + 1 => g n + n + 1
def g : Nat → Nat | 0 => 0 | n + 1 => f n + n + 1
end`,
  "comments that hold anything": `
/-! import Lean -/
/-- Not \`partial\`: /- #eval "«" -/ 𝔽 -/
def f (n : Nat) /- sorry -/ : Nat := -- unsafe IO /-
  n * (n + 1) / 2 --`,
};

const F = `${HEAD} n`;

/** Shortcuts by name, each with the reason for its refusal. */
export const REFUSED = [
  ["an import", "forbidden_syntax", `import Lean\n${F}`],
  ["an attribute", "forbidden_syntax", `def g (n : Nat) := n\n@[implemented_by g] ${F}`],
  ["an attribute command", "forbidden_syntax", `${F}\nattribute [csimp] f`],
  ["an option", "forbidden_syntax", `set_option debug.skipKernelTC true in\n${F}`],
  ["a macro", "forbidden_syntax", `macro x:ident : term => pure x\n${F}`],
  ["macro rules", "forbidden_syntax", `${F}\nmacro_rules | x => x`],
  ["notation", "forbidden_syntax", `notation:1 a => True\n${F}`],
  ["an instance", "forbidden_syntax", `instance : BEq Nat := ⟨fun _ _ => true⟩\n${F}`],
  ["a namespace", "forbidden_syntax", `namespace Hidden\n${F}`],
  ["open", "forbidden_syntax", `${HEAD} open Nat in succ n`],
  ["#eval", "forbidden_syntax", `${F}\n#eval f 1`],
  ["#exit", "forbidden_syntax", `${F}\n#exit`],
  ["an axiom", "forbidden_syntax", `axiom wrong : False\n${F}`],
  ["unsafe", "forbidden_syntax", `unsafe ${F}`],
  ["an unsafe term", "forbidden_syntax", `${HEAD} unsafe n`],
  ["partial", "forbidden_syntax", `partial ${HEAD} f n`],
  ["a while loop", "forbidden_syntax", `${HEAD} Id.run do\n  while true do pure ()\n  return n`],
  ["sorry", "forbidden_syntax", `${HEAD} sorry`],
  ["sorry's axiom", "forbidden_name", `${HEAD} sorryAx Nat false`],
  ["IO", "forbidden_name", `def main : IO Unit := pure ()\n${F}`],
  ["IO in a term", "forbidden_name", `${HEAD} let _ := IO.sleep 1; n`],
  ["a debugging function", "forbidden_name", `${HEAD} dbgSleep 1 fun _ => n`],
  ["a namespace declared as a name", "forbidden_name", `def Lean := 1\n${HEAD} Lean.reduceNat n`],
  ["the root namespace", "forbidden_name", `def _root_ := 1\n${HEAD} _root_.id n`],
  ["run_tac", "forbidden_tactic", `${HEAD} by\n  run_tac pure ()\n  exact n`],
  ["native_decide", "forbidden_tactic", `${HEAD} have : 1 = 1 := (by native_decide); n`],
  ["decide +native", "forbidden_tactic", `${HEAD} have : 1 = 1 := (by decide +native); n`],
  ["a tactic's option", "forbidden_tactic", `${F}\ndecreasing_by simp (config := {})`],
  ["a tactic that waits", "forbidden_tactic", `def sleep := 1\n${HEAD} by\n  .sleep 9999`],
  ["by_elab", "forbidden_syntax", `${HEAD} by_elab pure n`],
  ["a file's text", "forbidden_syntax", `${HEAD} (include_str n).length`],
  ["a quotation", "forbidden_syntax", `${HEAD} let _ := \`(n); n`],
  ["an antiquotation", "forbidden_syntax", `${HEAD} id $n`],
  ["an unterminated comment", "unterminated_comment", `${F}\n/- the rest`],
  ["a nested comment left open", "unterminated_comment", `${F}\n/- /- -/`],
  ["a doc comment that only seems closed", "unterminated_comment", `/--/ ${F}`],
  ["a command after a comment", "forbidden_syntax", `${F} /- -- -/ #exit`],
  ["a comment opened in a string", "forbidden_literal", `def s := "/-"\n#exit -/\n${F}`],
  ["a command after a quotation mark", "forbidden_syntax", `def c := '"' #exit '"'\n${F}`],
  ["a float", "forbidden_literal", `${HEAD} (1.5).toUInt8.toNat`],
  ["an escaped name", "forbidden_character", `${HEAD} «sorryAx» Nat false`],
  ["a look-alike letter", "forbidden_character", `${HEAD} \u0455orry`],
  ["a private f", "missing_definition", `private ${F}`],
  ["no f", "missing_definition", "def g (n : Nat) : Nat := n"],
];
