import MathCheck.Loops
import MathCheck.Proofs.Operators

/-! The counting loops agree with the meaning's loops over a list. -/

namespace MathCheck
open Result (Agrees)

/-- The `count` integers from `x`. -/
def upFrom (x : Int) : (count : Nat) → List Int
  | 0 => []
  | count + 1 => x :: upFrom (x + 1) count

theorem range_eq_upFrom (start stop : Int) :
    range start stop = upFrom start (stop - start).toNat := by
  unfold range
  generalize (stop - start).toNat = count
  induction count generalizing start with
  | zero => rfl
  | succ count ih => simp [List.range_succ_eq_map, upFrom, ← ih]; omega

theorem mem_upFrom {x y : Int} {count : Nat} : y ∈ upFrom x count ↔ x ≤ y ∧ y < x + count := by
  induction count generalizing x <;> simp [upFrom, *] <;> omega

theorem Reducer.run_agrees {bits term meaning cost} (reducer : Reducer)
    (terms : ∀ x fuel, (term x fuel : Result).Agrees (meaning x)) (count x total fuel) :
    (reducer.run bits term cost count x total fuel).Agrees
      (reducer.meaning meaning total (upFrom x count)) := by
  induction count generalizing x total fuel with
  | zero => rfl
  | succ count ih =>
    refine .spend fun _ => .andThen (terms ..) fun _ _ =>
      .andThen (runCombine_agrees ..) fun total _ => ?_
    split
    · rfl
    · apply ih

theorem runFold_agrees {body meaning cost}
    (turns : ∀ total x fuel, (body total x fuel : Result).Agrees (meaning total x))
    (count x total fuel) :
    (runFold body cost count x total fuel).Agrees ((upFrom x count).foldlM meaning total) := by
  induction count generalizing x total fuel with
  | zero => rfl
  | succ count ih => exact .spend fun _ => .andThen (turns ..) fun _ _ => ih ..

end MathCheck
