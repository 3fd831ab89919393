import MathCheck.Meaning
import MathCheck.Operators

/-! Loops over `count` integers from `x`, at `cost` steps a turn. No range is ever built. -/

namespace MathCheck
open Result (given spend)

@[specialize] def Reducer.run (bits : Nat) (reducer : Reducer) (term : Int → Nat → Result)
    (cost : Nat) : (count : Nat) → (x : Int) → (total : Value) → (fuel : Nat) → Result
  | 0, _, total, fuel => .value total fuel
  | count + 1, x, total, fuel =>
    spend cost fuel fun fuel =>
    (term x fuel).andThen fun value fuel =>
    (reducer.runCombine bits total value fuel).andThen fun total fuel =>
      if reducer.settles total then .value total fuel
      else reducer.run bits term cost count (x + 1) total fuel

@[specialize] def runFold (body : Value → Int → Nat → Result) (cost : Nat) :
    (count : Nat) → (x : Int) → (total : Value) → (fuel : Nat) → Result
  | 0, _, total, fuel => .value total fuel
  | count + 1, x, total, fuel =>
    spend cost fuel fun fuel =>
    (body total x fuel).andThen fun total fuel => runFold body cost count (x + 1) total fuel

end MathCheck
