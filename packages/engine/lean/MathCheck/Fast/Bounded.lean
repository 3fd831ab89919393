import MathCheck.Cost
import MathCheck.Fast.Word

/-! Interval arithmetic, which shows where a word is the exact integer. -/

namespace MathCheck.Fast

/-- An integer from `low` to `high`. `word` gives it modulo 2 ^ 64, and has at most `size` nodes. -/
structure Bounded where
  word : Word
  low : Int
  high : Int
  size : Nat

namespace Bounded

def constant (n : Int) : Bounded := ⟨.constant (.ofInt n), n, n, 1⟩

/-- Whether the word is the integer itself. The first test only saves time. -/
def isExact (a : @& Bounded) : Bool :=
  (Cost.isSmall a.low && Cost.isSmall a.high) || (-(2 ^ 63) ≤ a.low && a.high < 2 ^ 63)

/-- What can have just one value, such as a term in an outer loop's counter, is a constant. -/
def join (operator : Operator) (a b : Bounded) (low high : Int) : Bounded :=
  if low = high then constant low
  else
    let word := Word.join operator a.word b.word
    ⟨word, low, high, match word with | .cubic _ => 1 | _ => a.size + b.size + 1⟩

def add (a b : Bounded) : Bounded := join .add a b (a.low + b.low) (a.high + b.high)

def subtract (a b : Bounded) : Bounded := join .subtract a b (a.low - b.high) (a.high - b.low)

def multiply (a b : Bounded) : Bounded :=
  join .multiply a b
    (min (min (a.low * b.low) (a.low * b.high)) (min (a.high * b.low) (a.high * b.high)))
    (max (max (a.low * b.low) (a.low * b.high)) (max (a.high * b.low) (a.high * b.high)))

/-- The condition must be a truth. -/
def ite (condition a b : Bounded) : Bounded :=
  ⟨.choose condition.word a.word b.word, min a.low b.low, max a.high b.high,
    condition.size + a.size + b.size + 1⟩

def compare (operator : Operator) (a b : Bounded) : Option Bounded :=
  if a.isExact && b.isExact then some (join operator a b 0 1) else none

@[inline] def canDivide (a b : Bounded) : Bool := a.isExact && b.isExact && 0 < b.low

def quotient (a b : Bounded) : Option Bounded :=
  if canDivide a b then some (join .quotient a b (min 0 a.low / b.low) (max 0 a.high / b.low))
  else none

def remainder (a b : Bounded) : Option Bounded :=
  if canDivide a b then some (join .remainder a b 0 (b.high - 1)) else none

/-- Something congruent modulo `m`: the remainder, where there is need and it can be had. -/
def shrink (m : Int) (a : Bounded) : Bounded :=
  if a.low = a.high then constant (a.low % m)
  else if -m < a.low && a.high < m then a
  else (a.remainder (constant m)).getD a

end Bounded
end MathCheck.Fast
