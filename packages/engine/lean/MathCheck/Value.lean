/-! The data that formulas compute with, and how it is ordered. -/

namespace MathCheck

/-- Exact data. A number has just one representation, so `=` is equality of values. -/
inductive Value where
  | int (n : Int)
  | frac (q : Rat) (h : q.den ≠ 1)
  | bool (b : Bool)
  | list (items : Array Value)

namespace Value

def ofRat (q : Rat) : Value :=
  if h : q.den = 1 then int q.num else frac q h

def ofNat (n : Nat) : Value := int n

def rat? : Value → Option Rat
  | int n => some n
  | frac q _ => some q
  | _ => none

@[inline] def int? : Value → Option Int
  | int n => some n
  | _ => none

@[inline] def nat? : Value → Option Nat
  | int n => if 0 ≤ n then some n.toNat else none
  | _ => none

@[inline] def bool? : Value → Option Bool
  | bool b => some b
  | _ => none

@[inline] def list? : Value → Option (Array Value)
  | list items => some items
  | _ => none

/-- Number, boolean or list. -/
def kind : Value → Nat
  | int _ | frac _ _ => 0
  | bool _ => 1
  | list _ => 2

mutual
/--
Numbers go by size, `false` before `true`, and lists lexicographically with a prefix first.
Items of different kinds, which no well-typed formula compares, go by their `kind`.
-/
def order : Value → Value → Ordering
  | int a, int b => compareOfLessAndEq a b
  | int a, frac b _ => if (a : Rat) < b then .lt else .gt
  | frac a _, int b => if a < (b : Rat) then .lt else .gt
  | frac a _, frac b _ => compareOfLessAndEq a b
  | bool a, bool b => compare a b
  | list ⟨as⟩, list ⟨bs⟩ => orderLists as bs
  | a, b => compare a.kind b.kind

def orderLists : List Value → List Value → Ordering
  | [], [] => .eq
  | [], _ :: _ => .lt
  | _ :: _, [] => .gt
  | a :: as, b :: bs =>
    match order a b with
    | .eq => orderLists as bs
    | unequal => unequal
end

/-- The order of two values of one kind. -/
def order? (a b : Value) : Option Ordering :=
  if a.kind = b.kind then some (order a b) else none

end Value
end MathCheck
