import MathCheck.Fast.Bounded

/-!
Integers that may not fit a word. Sums and products respect congruence, so such an integer is still
known modulo any `m` whose square fits. That is enough for `%` and for the total of a loop.
-/

namespace MathCheck.Fast

structure Number where
  value : Bounded
  /-- Something congruent to the value, and smaller if that can be arranged. -/
  modulo : Int → Bounded

namespace Number

def ofBounded (a : Bounded) : Number := ⟨a, fun _ => a⟩

def constant (n : Int) : Number := ⟨.constant n, fun m => .constant (n % m)⟩

/-- Lifts an operation that respects congruence, shrinking the operands only if it overflows. -/
@[inline] def lift (operation : Bounded → Bounded → Bounded) (a b : Number) : Number :=
  let value := operation a.value b.value
  if value.isExact then ofBounded value
  else ⟨value, fun m =>
    let left := a.modulo m
    let right := b.modulo m
    let direct := operation left right
    if direct.isExact then direct else operation (left.shrink m) (right.shrink m)⟩

def add := lift .add
def subtract := lift .subtract
def multiply := lift .multiply
def ite (condition : Bounded) := lift (.ite condition)

def power (a : Number) : Nat → Number
  | 0 => constant 1
  | 1 => a
  | e + 2 => (a.power (e + 1)).multiply a

def remainder (a : Number) (b : Bounded) : Option Bounded :=
  if b.low = b.high && !a.value.isExact then (a.modulo b.low).remainder b else a.value.remainder b

end Number
end MathCheck.Fast
