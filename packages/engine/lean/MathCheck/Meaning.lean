import MathCheck.Formula

/-!
# What a formula means

This file and `MathCheck.Obligation` are what a verdict's theorem is about. Nothing here is ever
run, and nothing here knows of budgets or machine words. `none` is "undefined": an argument outside
an operator's domain, or of the wrong kind.
-/

namespace MathCheck
open Classical

noncomputable section

def IsPrime (n : Int) : Prop :=
  2 ≤ n ∧ ∀ d : Int, 2 ≤ d → d < n → ¬ d ∣ n

def factorial : Nat → Nat
  | 0 => 1
  | n + 1 => (n + 1) * factorial n

/-- The binomial coefficient, by Pascal's rule. -/
def binomial : Nat → Nat → Nat
  | _, 0 => 1
  | 0, _ + 1 => 0
  | n + 1, k + 1 => binomial n k + binomial n (k + 1)

/-- Decimal digits, most significant first. -/
def digits (n : Nat) : List Nat :=
  if n < 10 then [n] else digits (n / 10) ++ [n % 10]

/-- The integers from `start` up to but not including `stop`. -/
def range (start stop : Int) : List Int :=
  (List.range (stop - start).toNat).map fun (i : Nat) => start + i

def Unary.meaning : Unary → Value → Option Value
  | .negate, a => do return .ofRat (-(← a.rat?))
  | .abs, a => do return .ofRat (← a.rat?).abs
  | .floor, a => do return .int (← a.rat?).floor
  | .ceil, a => do return .int (← a.rat?).ceil
  | .denominator, a => do return .ofNat (← a.rat?).den
  | .isqrt, a => do return .ofNat (← a.nat?).sqrt
  | .factorial, a => do return .ofNat (MathCheck.factorial (← a.nat?))
  | .isPrime, a => do return .bool (IsPrime (← a.int?))
  | .digits, a => do return .list ((MathCheck.digits (← a.nat?)).map Value.ofNat).toArray
  | .not, a => do return .bool (!(← a.bool?))
  | .length, a => do return .ofNat (← a.list?).size
  | .sorted, a => do
    let items := (← a.list?).toList
    if ∀ x ∈ items, ∀ y ∈ items, x.kind = y.kind then
      return .list (items.mergeSort fun x y => (x.order y).isLE).toArray
    else none
  | .singleton, a => some (.list #[a])

def Binary.meaning : Binary → Value → Value → Option Value
  | .add, a, b => do return .ofRat ((← a.rat?) + (← b.rat?))
  | .subtract, a, b => do return .ofRat ((← a.rat?) - (← b.rat?))
  | .multiply, a, b => do return .ofRat ((← a.rat?) * (← b.rat?))
  | .divide, a, b => do
    let x ← a.rat?
    let y ← b.rat?
    if y = 0 then none else return .ofRat (x / y)
  | .floorDivide, a, b => do
    let x ← a.rat?
    let y ← b.rat?
    if y = 0 then none else return .int (x / y).floor
  | .modulo, a, b => do
    let x ← a.rat?
    let y ← b.rat?
    if y = 0 then none else return .ofRat (x - y * (x / y).floor)
  | .power, a, b => do return .ofRat ((← a.rat?) ^ (← b.nat?))
  | .gcd, a, b => do return .ofNat (Int.gcd (← a.int?) (← b.int?))
  | .lcm, a, b => do return .ofNat (Int.lcm (← a.int?) (← b.int?))
  | .choose, a, b => do return .ofNat (binomial (← a.nat?) (← b.nat?))
  | .equal, a, b => some (.bool (a = b))
  | .notEqual, a, b => some (.bool (a ≠ b))
  | .less, a, b => do return .bool (← a.order? b).isLT
  | .lessOrEqual, a, b => do return .bool (← a.order? b).isLE
  | .minimum, a, b => do return if (← a.order? b).isLE then a else b
  | .maximum, a, b => do return if (← a.order? b).isLE then b else a
  | .index, a, b => do (← a.list?)[← b.nat?]?
  | .append, a, b => do return .list ((← a.list?) ++ (← b.list?))

/-- The result has the sign of the modulus. -/
def powerModulo (base exponent modulus : Value) : Option Value := do
  let a ← base.int?
  let e ← exponent.nat?
  let m ← modulus.int?
  if m = 0 then none else return .int ((a ^ e).fmod m)

/-- The item that `pick` prefers to all others, as a list of one item, or of none. -/
def extreme (pick : Binary) : List Value → Option Value
  | [] => some (.list #[])
  | first :: rest => do return .list #[← rest.foldlM pick.meaning first]

end

/-- The value of a loop over no integers. -/
def Reducer.initial : Reducer → Value
  | .sum => .int 0
  | .all => .bool true
  | .any => .bool false
  | .concat | .least | .greatest => .list #[]

/-- Whether a loop ends at this total, without looking at its later terms. -/
def Reducer.settles : Reducer → Value → Bool
  | .all, .bool false | .any, .bool true => true
  | _, _ => false

noncomputable section

/-- The total after one more term. -/
def Reducer.combine : Reducer → Value → Value → Option Value
  | .sum, total, term => Binary.add.meaning total term
  | .all, total, term => do return .bool ((← total.bool?) && (← term.bool?))
  | .any, total, term => do return .bool ((← total.bool?) || (← term.bool?))
  | .concat, total, term => Binary.append.meaning total term
  | .least, total, term => do extreme .minimum ((← total.list?) ++ (← term.list?)).toList
  | .greatest, total, term => do extreme .maximum ((← total.list?) ++ (← term.list?)).toList

def Reducer.meaning (reducer : Reducer) (term : Int → Option Value) :
    Value → List Int → Option Value
  | total, [] => some total
  | total, x :: rest => do
    let total ← reducer.combine total (← term x)
    if reducer.settles total then some total else reducer.meaning term total rest

def Formula.meaning : Formula → Env → Option Value
  | .constant value, _ => some value
  | .var index, env => env[index]?
  | .unary operator operand, env => do operator.meaning (← operand.meaning env)
  | .binary operator left right, env => do
    operator.meaning (← left.meaning env) (← right.meaning env)
  | .powerModulo base exponent modulus, env => do
    MathCheck.powerModulo (← base.meaning env) (← exponent.meaning env) (← modulus.meaning env)
  | .ite condition whenTrue whenFalse, env => do
    if ← (← condition.meaning env).bool? then whenTrue.meaning env else whenFalse.meaning env
  | .letIn value body, env => do body.meaning ((← value.meaning env) :: env)
  | .loop reducer start stop body, env => do
    let a ← (← start.meaning env).int?
    let b ← (← stop.meaning env).int?
    reducer.meaning (fun x => body.meaning (.int x :: env)) reducer.initial (range a b)
  | .fold start stop initial body, env => do
    let a ← (← start.meaning env).int?
    let b ← (← stop.meaning env).int?
    let first ← initial.meaning env
    (range a b).foldlM (fun total x => body.meaning (.int x :: total :: env)) first

end
end MathCheck
