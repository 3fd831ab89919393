import MathCheck.Fast.Compile
import MathCheck.Loops

/-! Loops on machine words, and the choice between them and the general loop. -/

namespace MathCheck.Fast
open Result (spend)

/-- Steps for one evaluation of the word. -/
def Bounded.cost (a : Bounded) : Nat := 1 + a.size / 6

/-- Primes below 2 ^ 31: enough of them for a total of `widest` bits and 32 more. -/
def moduli : List Nat :=
  [2147483647, 2147483629, 2147483587, 2147483579, 2147483563, 2147483549,
   2147483543, 2147483497, 2147483489, 2147483477, 2147483423, 2147483399]

/-- Whether a word holds any sum of `count` values. -/
def Bounded.sumIsExact (a : Bounded) (count : Nat) : Bool :=
  isExact { a with low := count * a.low, high := count * a.high }

/--
The total of `term`, given that it is `known` modulo `modulus`. Each further prime takes a pass
over the range and widens the modulus by the Chinese remainder theorem, until only one integer
within the total's bounds is left.
-/
def total (term : Number) (start : Int) (count : Nat) (known modulus : Int) (fuel : Nat)
    (primes : List Nat) : Option (Int × Nat) :=
  let least := count * term.value.low
  if count * term.value.high - least < modulus then some (least + (known - least) % modulus, fuel)
  else match primes with
    | [] => none
    | p :: primes =>
      let small := (term.modulo p).shrink p
      let inverse := Arithmetic.powerModulo p 1 modulus (p - 2)
      let cost := Cost.compiling small.size + count * small.cost
      if cost ≤ fuel ∧ modulus * inverse % p = 1 ∧ small.sumIsExact count then
        let residue := (small.word.sum (.ofInt start) 0 count).toInt
        let known := known + modulus * ((residue - known) * inverse % p)
        total term start count known (modulus * p) (fuel - cost) primes
      else none

def runSum (term : Number) (start : Int) (count fuel : Nat) : Option Result :=
  let cost := count * term.value.cost
  if cost ≤ fuel then
    let wrapped := (term.value.word.sum (.ofInt start) 0 count).toInt
    match total term start count wrapped (2 ^ 64) (fuel - cost) moduli with
    | some (sum, fuel) => some (.value (.int sum) fuel)
    -- Starting again would leave the passes made so far unpaid.
    | none => some .exhausted
  else none

def runExtreme (flip : Bool) (key : Bounded) (start : Int) (count fuel : Nat) : Option Result :=
  let cost := count * key.cost
  if cost ≤ fuel ∧ key.isExact then
    some (.value (ofKey flip (key.word.minimum (.ofInt start) (.ofInt noKey) count).toInt)
      (fuel - cost))
  else none

/-- The general loop, but passing over the points where the filter is 0. -/
def runFiltered (bits : Nat) (reducer : Reducer) (term : Int → Nat → Result) (filter : @& Word)
    (cost turn : Nat) : (count : Nat) → (x : Int64) → (total : Value) → (fuel : Nat) → Result
  | 0, _, total, fuel => .value total fuel
  | count + 1, x, total, fuel =>
    spend cost fuel fun fuel =>
      if filter.eval x = 0 then
        runFiltered bits reducer term filter cost turn count (x + 1) total fuel
      else
        spend turn fuel fun fuel =>
        (term x.toInt fuel).andThen fun value fuel =>
        (reducer.runCombine bits total value fuel).andThen fun total fuel =>
          if reducer.settles total then .value total fuel
          else runFiltered bits reducer term filter cost turn count (x + 1) total fuel

/-- The nodes that compiling may visit. It never enters a loop. -/
def nodes : @& Formula → Nat
  | .unary _ a => nodes a + 1
  | .binary _ a b | .letIn a b => nodes a + nodes b + 1
  | .ite c a b => nodes c + nodes a + nodes b + 1
  | _ => 1

/-- A loop that is done on words from first to last. -/
def runWhole (limit : Nat) (scope : Scope) (body : Formula) (start : Int) (count fuel : Nat) :
    Reducer → Option Result
  | .sum => do runSum (← (← compile limit scope body).integer?) start count fuel
  | .least => do runExtreme false (← key limit scope false body) start count fuel
  | .greatest => do runExtreme true (← key limit scope true body) start count fuel
  | _ => none

/-- Outer variables are constants while the loop runs. -/
def loopScope (env : Env) (counter : Bounded) : Scope :=
  Scope.bind (fun index => env[index]?.bind Typed.ofValue) (.exact counter)

/-- A shorter loop would not repay compiling. -/
def shortest : Nat := 12

/-- Runs a loop in the quickest way that its body allows. `term` is the body, run in general. -/
@[inline] def runLoop (bits : Nat) (reducer : Reducer) (body : Formula) (env : Env)
    (term : Int → Nat → Result) (start stop : Int) (fuel : Nat) : Result :=
  let count := (stop - start).toNat
  let turn := Cost.turn start stop
  let general fuel := reducer.run bits term turn count start reducer.initial fuel
  let counter : Bounded := ⟨.counter, start, stop - 1, 1⟩
  if shortest ≤ count ∧ widest + 64 ≤ bits ∧ counter.isExact then
    let size := nodes body
    spend (Cost.compiling size) fuel fun fuel =>
      let limit := 16 * size + 64
      let scope := loopScope env counter
      match runWhole limit scope body start count fuel reducer with
      | some result => result
      | none =>
        match filter limit scope reducer.initial body with
        | some bit =>
          runFiltered bits reducer term bit.word bit.cost turn count
            (.ofInt start) reducer.initial fuel
        | none => general fuel
  else general fuel

end MathCheck.Fast
