import MathCheck.Result

/-! Quick algorithms on integers. None of them recurses except in tail position. -/

namespace MathCheck.Arithmetic

@[inline] def floorDivide (a b : Int) : Int := if 0 ≤ b then a / b else a.fdiv b

@[inline] def floorModulo (a b : Int) : Int := if 0 ≤ b then a % b else a.fmod b

/-- The powers of 0, 1 and -1 take any exponent, which the runtime's `^` does not. -/
def power (a : Int) (e : Nat) : Int :=
  if e = 0 then 1
  else if e = 2 then a * a
  else if e = 3 then a * a * a
  else if a = 0 ∨ a = 1 then a
  else if a = -1 then (if e % 2 = 0 then 1 else -1)
  else a ^ e

/-- `total * a ^ e` modulo `m`, by squaring and multiplying. -/
def powerModulo (m total a : Int) (e : Nat) : Int :=
  if e = 0 then floorModulo total m
  else
    powerModulo m (if e % 2 = 0 then total else floorModulo (total * a) m) (floorModulo (a * a) m)
      (e / 2)

/-- `total` times the factorial. -/
def factorial (total : Nat) : Nat → Nat
  | 0 => total
  | n + 1 => factorial (total * (n + 1)) n

/-- From `total`, which is `n` choose `i`, moves `more` places along the row. -/
def alongRow (n i total : Nat) : (more : Nat) → Nat
  | 0 => total
  | more + 1 => alongRow n (i + 1) (total * (n - i) / (i + 1)) more

def binomial (n k : Nat) : Nat :=
  if n < k then 0 else alongRow n 0 1 (min k (n - k))

/-- The decimal digits of `n`, in front of `rest`. -/
def digits (n : Nat) (rest : List Value) : List Value :=
  if n < 10 then .ofNat n :: rest else digits (n / 10) (.ofNat (n % 10) :: rest)

/-- Tries the divisors `d`, `d + 2`, … of `n`, at `cost + 1` steps each. -/
def trialDivision (n d cost fuel : Nat) : Result :=
  if n < d * d then .value (.bool true) fuel
  else if fuel ≤ cost then .exhausted
  else if n % d = 0 then .value (.bool false) (fuel - (cost + 1))
  else trialDivision n (d + 2) cost (fuel - (cost + 1))
termination_by fuel

def isPrime (n cost fuel : Nat) : Result :=
  if n < 2 then .value (.bool false) fuel
  else if n % 2 = 0 then .value (.bool (n = 2)) fuel
  else trialDivision n 3 cost fuel

end MathCheck.Arithmetic
