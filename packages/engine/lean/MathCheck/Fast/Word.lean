/-! Total expressions in a loop's counter, on machine words that wrap around. A truth is 0 or 1. -/

-- Left in place, literals become immediate operands.
set_option compiler.extract_closed false

namespace MathCheck.Fast

inductive Operator where
  | add | subtract | multiply | quotient | remainder | equal | notEqual | less | lessOrEqual

/-- Division rounds down, and is meant for positive divisors. -/
@[inline] def Operator.apply (operator : Operator) (a b : Int64) : Int64 :=
  match operator with
  | .add => a + b
  | .subtract => a - b
  | .multiply => a * b
  | .quotient => if a % b < 0 then a / b - 1 else a / b
  | .remainder => if a % b < 0 then a % b + b else a % b
  | .equal => if a = b then 1 else 0
  | .notEqual => if a = b then 0 else 1
  | .less => if a < b then 1 else 0
  | .lessOrEqual => if a ≤ b then 1 else 0

/-- The polynomial `a x³ + b x² + c x + d`. -/
structure Cubic where
  (a b c d : Int64)

@[inline] def Cubic.eval (p : Cubic) (x : Int64) : Int64 := ((p.a * x + p.b) * x + p.c) * x + p.d

def Cubic.join (operator : Operator) (p q : Cubic) : Option Cubic :=
  match operator with
  | .add => some ⟨p.a + q.a, p.b + q.b, p.c + q.c, p.d + q.d⟩
  | .subtract => some ⟨p.a - q.a, p.b - q.b, p.c - q.c, p.d - q.d⟩
  | .multiply =>
    if p.a * q.a = 0 ∧ p.a * q.b + p.b * q.a = 0 ∧ p.a * q.c + p.b * q.b + p.c * q.a = 0 then
      some ⟨p.a * q.d + p.b * q.c + p.c * q.b + p.d * q.a, p.b * q.d + p.c * q.c + p.d * q.b,
        p.c * q.d + p.d * q.c, p.d * q.d⟩
    else none
  | _ => none

/-- Time goes on visiting nodes, so the forms after `binary` each stand for several. -/
inductive Word where
  | constant (c : Int64)
  | ite (condition whenTrue whenFalse : Word)
  | binary (operator : Operator) (left right : Word)
  | cubic (p : Cubic)
  | cubicRemainder (p : Cubic) (divisor : Int64)
  | remainder (word : Word) (divisor : Int64)
  | affine (word : Word) (factor offset : Int64)
  | between (word : Word) (low high inside outside : Int64)
  | when (condition whenTrue : Word) (otherwise : Int64)

namespace Word

def counter : Word := cubic ⟨0, 0, 1, 0⟩

def eval : @& Word → Int64 → Int64
  | constant c, _ => c
  | ite condition whenTrue whenFalse, x =>
    if condition.eval x = 0 then whenFalse.eval x else whenTrue.eval x
  | binary operator left right, x => operator.apply (left.eval x) (right.eval x)
  | cubic p, x => p.eval x
  | cubicRemainder p divisor, x => Operator.remainder.apply (p.eval x) divisor
  | remainder word divisor, x => Operator.remainder.apply (word.eval x) divisor
  | affine word factor offset, x => factor * word.eval x + offset
  | between word low high inside outside, x =>
    let value := word.eval x
    if low ≤ value ∧ value ≤ high then inside else outside
  | when condition whenTrue otherwise, x =>
    if condition.eval x = 0 then otherwise else whenTrue.eval x

def cubic? : Word → Option Cubic
  | constant c => some ⟨0, 0, 0, c⟩
  | cubic p => some p
  | _ => none

def joinLeft (operator : Operator) (c : Int64) (word : Word) : Word :=
  match operator with
  | .add => affine word 1 c
  | .subtract => affine word (-1) c
  | .multiply => affine word c 0
  | .less => between word .minValue c 0 1
  | .lessOrEqual => between word c .maxValue 1 0
  | operator => binary operator (constant c) word

def joinRight (operator : Operator) (word : Word) (c : Int64) : Word :=
  match operator, word with
  | .add, word => affine word 1 c
  | .subtract, word => affine word 1 (-c)
  | .multiply, word => affine word c 0
  | .remainder, cubic p => cubicRemainder p c
  | .remainder, word => remainder word c
  | .equal, word => between word c c 1 0
  | .notEqual, word => between word c c 0 1
  | .less, word => between word c .maxValue 0 1
  | .lessOrEqual, word => between word .minValue c 1 0
  | operator, word => binary operator word (constant c)

/-- `binary`, in as few nodes as may be. -/
def join (operator : Operator) : Word → Word → Word
  | constant a, constant b => constant (operator.apply a b)
  | left, right =>
    match left.cubic?.bind fun p => right.cubic?.bind (Cubic.join operator p), left, right with
    | some p, _, _ => cubic p
    | none, left, constant c => joinRight operator left c
    | none, constant c, right => joinLeft operator c right
    | none, left, right => binary operator left right

/-- `ite`, in as few nodes as may be, for a condition that is 0 or 1. -/
def choose (condition : Word) : Word → Word → Word
  | constant a, constant b => if a = 1 ∧ b = 0 then condition else affine condition (a - b) b
  | whenTrue, constant b => when condition whenTrue b
  | whenTrue, whenFalse => ite condition whenTrue whenFalse

/-- `total` plus the values at `count` points from `x`. -/
def sum (word : @& Word) (x total : Int64) : (count : Nat) → Int64
  | 0 => total
  | count + 1 => word.sum (x + 1) (total + word.eval x) count

/-- The least of `best` and the values at `count` points from `x`. -/
def minimum (word : @& Word) (x best : Int64) : (count : Nat) → Int64
  | 0 => best
  | count + 1 =>
    let value := word.eval x
    word.minimum (x + 1) (if best ≤ value then best else value) count

end Word
end MathCheck.Fast
