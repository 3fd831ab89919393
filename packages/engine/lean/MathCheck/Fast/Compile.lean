import MathCheck.Fast.Number

/-!
Compiles the integer and boolean part of the language, for all values of one counter at once.
Success shows that the formula is well typed and defined at each of them. `none` is no verdict:
the general procedure takes over.
-/

namespace MathCheck.Fast

inductive Typed where
  | integer (number : Number)
  | truth (bit : Bounded)

/-- What is known of each variable. A `let` is compiled by substitution. -/
abbrev Scope := Nat → Option Typed

def Scope.bind (scope : Scope) (typed : Typed) : Scope
  | 0 => some typed
  | index + 1 => scope index

/-- No compiled integer has more bits, so none passes a budget that allows the fast path. -/
def widest : Nat := 400

namespace Typed

def ofValue : Value → Option Typed
  | .int n => if Cost.words n ≤ widest / 64 then some (integer (.constant n)) else none
  | .bool b => some (truth (.constant (if b then 1 else 0)))
  | _ => none

def exact (a : Bounded) : Typed := integer (.ofBounded a)

/-- Substitution and powers copy subterms, so growth in size is checked as well as in width. -/
def checked (limit : Nat) (typed : Typed) : Option Typed :=
  let a := match typed with | integer number => number.value | truth bit => bit
  if a.size ≤ limit && (a.isExact || (a.low.natAbs.log2 < widest && a.high.natAbs.log2 < widest))
  then some typed else none

def unary : Unary → Typed → Option Typed
  | .negate, integer a => some (integer ((Number.constant 0).subtract a))
  | .abs, integer a => do
    let negative ← Bounded.compare .less a.value (.constant 0)
    return integer (.ite negative ((Number.constant 0).subtract a) a)
  | .not, truth a => some (truth ((Bounded.constant 1).subtract a))
  | _, _ => none

def binary (operator : Binary) (a b : Number) : Option Typed :=
  match operator with
  | .add => some (integer (a.add b))
  | .subtract => some (integer (a.subtract b))
  | .multiply => some (integer (a.multiply b))
  | .floorDivide => (a.value.quotient b.value).map exact
  | .modulo => (a.remainder b.value).map exact
  | .power =>
    let e := b.value.low
    if e = b.value.high ∧ 0 ≤ e ∧ e ≤ 32 then some (integer (a.power e.toNat)) else none
  | .equal => (Bounded.compare .equal a.value b.value).map truth
  | .notEqual => (Bounded.compare .notEqual a.value b.value).map truth
  | .less => (Bounded.compare .less a.value b.value).map truth
  | .lessOrEqual => (Bounded.compare .lessOrEqual a.value b.value).map truth
  | .minimum => (Bounded.compare .lessOrEqual a.value b.value).map fun c => integer (.ite c a b)
  | .maximum => (Bounded.compare .lessOrEqual a.value b.value).map fun c => integer (.ite c b a)
  | _ => none

def ite (condition : Bounded) : Typed → Typed → Option Typed
  | integer a, integer b => some (integer (.ite condition a b))
  | truth a, truth b => some (truth (.ite condition a b))
  | _, _ => none

@[inline] def integer? : Typed → Option Number
  | integer number => some number
  | _ => none

@[inline] def truth? : Typed → Option Bounded
  | truth bit => some bit
  | _ => none

end Typed

/-- No word of the result has more than `limit` nodes. -/
def compile (limit : Nat) (scope : Scope) : @& Formula → Option Typed
  | .constant value => Typed.ofValue value
  | .var index => scope index
  | .unary operator operand => do
    (← Typed.unary operator (← compile limit scope operand)).checked limit
  | .binary operator left right => do
    let a ← (← compile limit scope left).integer?
    let b ← (← compile limit scope right).integer?
    (← Typed.binary operator a b).checked limit
  | .ite condition whenTrue whenFalse => do
    let c ← (← compile limit scope condition).truth?
    (← Typed.ite c (← compile limit scope whenTrue) (← compile limit scope whenFalse)).checked limit
  | .letIn value body => do compile limit (scope.bind (← compile limit scope value)) body
  | _ => none

/-- Whether the formula is written as that value, which is the initial value of some loop. -/
def isLiterally : Formula → Value → Bool
  | .constant (.int a), .int b => a = b
  | .constant (.bool a), .bool b => a = b
  | .constant (.list a), .list b => a.isEmpty && b.isEmpty
  | _, _ => false

/--
A truth that is 0 only where the formula has the value `idle`. It needs only the leading
conditions to compile, as in `if x % 7 = 1 ∧ isPrime x then [x] else []`.
-/
def filter (limit : Nat) (scope : Scope) (idle : Value) (formula : @& Formula) : Option Bounded :=
  match idle, idle.bool?.bind fun _ => compile limit scope formula with
  | .bool false, some (.truth bit) => some bit
  | .bool true, some (.truth bit) => some ((Bounded.constant 1).subtract bit)
  | _, _ =>
    match formula with
    | .ite condition whenTrue whenFalse =>
      if isLiterally whenFalse idle then filter limit scope (.bool false) condition
      else if isLiterally whenTrue idle then filter limit scope (.bool true) condition
      else none
    | .letIn value body => do filter limit (scope.bind (← compile limit scope value)) idle body
    | _ => none

/-- The key of an empty list. It is above every other key. -/
def noKey : Int := 2 ^ 62

/-- For a list of at most one integer: that integer, negated if `flip`, or else `noKey`. -/
def key (limit : Nat) (scope : Scope) (flip : Bool) : @& Formula → Option Bounded
  | .constant (.list items) => if items.isEmpty then some (.constant noKey) else none
  | .unary .singleton item => do
    let a := (← (← compile limit scope item).integer?).value
    let signed := if flip then (Bounded.constant 0).subtract a else a
    if signed.high < noKey then some signed else none
  | .ite condition whenTrue whenFalse => do
    let c ← (← compile limit scope condition).truth?
    return .ite c (← key limit scope flip whenTrue) (← key limit scope flip whenFalse)
  | .letIn value body => do key limit (scope.bind (← compile limit scope value)) flip body
  | _ => none

def ofKey (flip : Bool) (k : Int) : Value :=
  .list (if k = noKey then #[] else #[.int (if flip then -k else k)])

end MathCheck.Fast
