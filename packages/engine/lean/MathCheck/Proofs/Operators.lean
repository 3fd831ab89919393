import MathCheck.Operators
import MathCheck.Proofs.Arithmetic
import MathCheck.Proofs.Value

/-! Each operator of the procedure agrees with its meaning. -/

namespace MathCheck
open Result (Agrees)

section Integers
variable (x y : Int)

@[simp] theorem Unary.negate_int : negate.meaning (.int x) = some (.int (-x)) := by
  simp [meaning, Value.rat?, ← Value.ofRat_intCast]

@[simp] theorem Unary.abs_int : abs.meaning (.int x) = some (.int (if 0 ≤ x then x else -x)) := by
  simp only [meaning, Value.rat?, Rat.abs]
  split <;> simp [Rat.intCast_nonneg, ← Rat.intCast_neg, *]

namespace Binary

@[simp] theorem add_int : add.meaning (.int x) (.int y) = some (.int (x + y)) := by
  rw [← Value.ofRat_intCast (x + y), Rat.intCast_add]; rfl

@[simp] theorem subtract_int : subtract.meaning (.int x) (.int y) = some (.int (x - y)) := by
  rw [← Value.ofRat_intCast (x - y), Rat.intCast_sub]; rfl

@[simp] theorem multiply_int : multiply.meaning (.int x) (.int y) = some (.int (x * y)) := by
  rw [← Value.ofRat_intCast (x * y), Rat.intCast_mul]; rfl

@[simp] theorem floorDivide_int :
    floorDivide.meaning (.int x) (.int y) = if y = 0 then none else some (.int (x.fdiv y)) := by
  split <;> simp [meaning, Value.rat?, floor_div, *]

@[simp] theorem modulo_int :
    modulo.meaning (.int x) (.int y) = if y = 0 then none else some (.int (x.fmod y)) := by
  rw [← Value.ofRat_intCast (x.fmod y), Int.fmod_def]
  split <;> simp [meaning, Value.rat?, floor_div, *]

@[simp] theorem power_int (b : Value) :
    power.meaning (.int x) b = b.nat?.bind fun e => some (.int (x ^ e)) := by
  simp only [← Value.ofRat_intCast (x ^ _), Rat.intCast_pow]; rfl

@[simp] theorem equal_int : equal.meaning (.int x) (.int y) = some (.bool (x = y)) := by
  simp [meaning]

@[simp] theorem notEqual_int : notEqual.meaning (.int x) (.int y) = some (.bool (x ≠ y)) := by
  simp [meaning]

@[simp] theorem less_int : less.meaning (.int x) (.int y) = some (.bool (x < y)) := by
  simp [meaning, Value.order?, Value.kind, Value.order_int_isLT]

@[simp] theorem lessOrEqual_int : lessOrEqual.meaning (.int x) (.int y) = some (.bool (x ≤ y)) := by
  simp [meaning, Value.order?, Value.kind, Value.order_int_isLE]

@[simp] theorem minimum_int : minimum.meaning (.int x) (.int y) = some (.int (min x y)) := by
  simp [meaning, Value.order?, Value.kind, Value.order_int_isLE, Int.min_def, apply_ite Value.int]

@[simp] theorem maximum_int : maximum.meaning (.int x) (.int y) = some (.int (max x y)) := by
  simp [meaning, Value.order?, Value.kind, Value.order_int_isLE, Int.max_def, apply_ite Value.int]

end Binary
end Integers

theorem capped_agrees (bits value fuel) : (capped bits value fuel).Agrees (some value) := by
  simp only [capped]
  split
  · exact .spend fun _ => rfl
  · trivial

theorem cappedInt_agrees (bits n fuel) : (cappedInt bits n fuel).Agrees (some (.int n)) := by
  unfold cappedInt
  split
  · rfl
  · apply capped_agrees

theorem given_capped_agrees (bits fuel) (option : Option Value) :
    (Result.given option (capped bits · fuel)).Agrees option := by
  cases option
  · rfl
  · apply capped_agrees

theorem Unary.compute_eq {operator : Unary} (a : Value) (other : operator ≠ .isPrime) :
    operator.compute a = operator.meaning a := by
  cases operator
  case isPrime => contradiction
  case negate => cases a <;> first | rfl | simp [compute]
  case abs => cases a <;> first | rfl | simp [compute]
  case sorted =>
    have same (items : List Value) : items.all (·.kind == (items.headD a).kind)
        ↔ ∀ x ∈ items, ∀ y ∈ items, x.kind = y.kind := by
      cases items <;> simp <;> grind
    simp only [compute, meaning, same, Value.compare_eq]
  all_goals simp [compute, meaning]

theorem Unary.run_agrees (bits) (operator : Unary) (a fuel) :
    (operator.run bits a fuel).Agrees (operator.meaning a) := by
  refine .spend fun fuel => ?_
  split
  · exact .given fun n => Arithmetic.isPrime_agrees ..
  · rw [compute_eq a ‹_›]; apply given_capped_agrees

theorem arithmetic_eq {onIntegers onRationals} (operator : Binary) (a b : Value)
    (integers : ∀ x y, onIntegers x y = operator.meaning (.int x) (.int y))
    (rationals : (do onRationals (← a.rat?) (← b.rat?)) = operator.meaning a b) :
    arithmetic onIntegers onRationals a b = operator.meaning a b := by
  unfold arithmetic
  split
  · apply integers
  · exact rationals

theorem Binary.compute_eq (operator : Binary) (a b : Value) :
    operator.compute a b = operator.meaning a b := by
  cases operator
  case add | subtract | multiply | floorDivide | modulo => exact arithmetic_eq _ a b (by simp) rfl
  case power => cases a <;> first | rfl | simp [compute]
  case equal | notEqual =>
    have := Value.order_eq_iff a b
    cases h : a.order b <;> simp_all [compute, meaning]
  all_goals simp [compute, meaning]

theorem Binary.runAny_agrees (bits) (operator : Binary) (a b fuel) :
    (operator.runAny bits a b fuel).Agrees (operator.meaning a b) :=
  .spend fun _ => compute_eq .. ▸ given_capped_agrees ..

theorem Binary.run_agrees (bits) (operator : Binary) (a b fuel) :
    (operator.run bits a b fuel).Agrees (operator.meaning a b) := by
  fun_cases run bits operator a b fuel
  all_goals first
    | with_reducible apply runAny_agrees
    | (simp [cappedInt_agrees, *] <;> simp [Agrees])

theorem runPowerModulo_agrees (bits base exponent modulus fuel) :
    (runPowerModulo bits base exponent modulus fuel).Agrees
      (powerModulo base exponent modulus) := by
  refine .given fun a => .given fun e => .given fun m => ?_
  split
  · rfl
  · refine .spend fun fuel => ?_
    rw [Arithmetic.powerModulo_eq, Arithmetic.floorModulo_eq, Arithmetic.mul_pow_fmod, Int.one_mul]
    apply capped_agrees

theorem runExtreme_agrees (bits pick best rest fuel) :
    (runExtreme bits pick best rest fuel).Agrees (extreme pick (best :: rest)) := by
  induction rest generalizing best fuel with
  | nil => rfl
  | cons item rest ih =>
    simp only [extreme, List.foldlM_cons, bind_assoc] at ih ⊢
    exact .andThen (pick.run_agrees ..) ih

theorem Reducer.runCombine_agrees (bits) (reducer : Reducer) (total term fuel) :
    (reducer.runCombine bits total term fuel).Agrees (reducer.combine total term) := by
  cases reducer
  case sum => apply Binary.run_agrees
  case all | any => exact .given fun _ => .given fun _ => rfl
  case concat => exact .given fun _ => .given fun _ => .spend fun _ => rfl
  case least | greatest =>
    refine .given fun as => .given fun bs => .spend fun fuel => ?_
    unfold runCombine.keep
    cases (as ++ bs).toList
    · rfl
    · apply runExtreme_agrees

end MathCheck
