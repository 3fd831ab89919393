import MathCheck.Value

/-! How a computation under a budget ends, and what it is for it to agree with a meaning. -/

namespace MathCheck

/-- `fuel` is the number of steps left. -/
inductive Result where
  | value (value : Value) (fuel : Nat)
  | undefined
  | exhausted

namespace Result

@[inline] def andThen (result : Result) (next : Value → Nat → Result) : Result :=
  match result with
  | value v fuel => next v fuel
  | undefined => undefined
  | exhausted => exhausted

/-- Goes on with a value that must exist. -/
@[inline] def given (option : Option α) (next : α → Result) : Result :=
  match option with
  | some a => next a
  | none => undefined

/-- Pays before the work is done. -/
@[inline] def spend (cost fuel : Nat) (next : Nat → Result) : Result :=
  if cost ≤ fuel then next (fuel - cost) else exhausted

/-- Giving up claims nothing. Any other result is the meaning. -/
def Agrees : Result → Option Value → Prop
  | value v _, meaning => meaning = some v
  | undefined, meaning => meaning = none
  | exhausted, _ => True

theorem Agrees.andThenKnowing {result : Result} {meaning next rest} (first : result.Agrees meaning)
    (later : ∀ v fuel, meaning = some v → (next v fuel : Result).Agrees (rest v)) :
    (result.andThen next).Agrees (meaning >>= rest) := by
  cases result with
  | value v fuel => cases first; exact later v fuel rfl
  | undefined => cases first; rfl
  | exhausted => trivial

theorem Agrees.andThen {result : Result} {meaning next rest} (first : result.Agrees meaning)
    (later : ∀ v fuel, (next v fuel : Result).Agrees (rest v)) :
    (result.andThen next).Agrees (meaning >>= rest) :=
  first.andThenKnowing fun v fuel _ => later v fuel

theorem Agrees.given {option : Option α} {next rest}
    (later : ∀ a, (next a : Result).Agrees (rest a)) :
    (given option next).Agrees (option >>= rest) := by
  cases option with
  | some a => exact later a
  | none => rfl

theorem Agrees.spend {cost fuel next meaning}
    (later : ∀ fuel, (next fuel : Result).Agrees meaning) :
    (spend cost fuel next).Agrees meaning := by
  unfold Result.spend
  split
  · exact later _
  · trivial

end Result
end MathCheck
