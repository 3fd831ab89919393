import MathCheck.Fast.Compile
import MathCheck.Proofs.Bounded
import MathCheck.Proofs.Operators

/-! What compiles has a meaning, and the compiled words give it. -/

namespace MathCheck.Fast

/-- With the counter at `x`, the compiled term stands for the value. -/
inductive Typed.Is (x : Int64) : Typed → Value → Prop
  | integer {a : Number} {n} : a.Is x n → Is x (.integer a) (.int n)
  | truth {a : Bounded} {b} : a.IsTruth x b → Is x (.truth a) (.bool b)

/-- The meaning is defined, and the compiled term stands for it. -/
def Typed.Means (typed : Typed) (x : Int64) (meaning : Option Value) : Prop :=
  ∃ value, meaning = some value ∧ typed.Is x value

def Scope.Describes (scope : Scope) (x : Int64) (env : Env) : Prop :=
  ∀ index typed, scope index = some typed → typed.Means x env[index]?

variable {x : Int64} {typed : Typed} {scope : Scope} {env : Env} {limit : Nat}

theorem Scope.Describes.bind {value} (outer : scope.Describes x env) (inner : typed.Is x value) :
    (scope.bind typed).Describes x (value :: env)
  | 0, _, rfl => ⟨value, rfl, inner⟩
  | index + 1, typed, found => outer index typed found

namespace Typed

theorem ofValue_is {value} (done : ofValue value = some typed) : typed.Is x value := by
  cases value <;> simp [ofValue] at done
  · exact done.2 ▸ .integer (.constant _)
  · exact done ▸ .truth (.constant _)

theorem eq_of_checked {other} (done : checked limit other = some typed) : other = typed :=
  (Option.ite_some_none_eq_some.1 done).2

@[simp] theorem integer?_eq_some {a} : typed.integer? = some a ↔ typed = .integer a := by
  cases typed <;> simp [integer?]

@[simp] theorem truth?_eq_some {a} : typed.truth? = some a ↔ typed = .truth a := by
  cases typed <;> simp [truth?]

theorem unary_means {operator operand value} (is : Is x operand value)
    (done : unary operator operand = some typed) : typed.Means x (operator.meaning value) := by
  cases is with
  | @integer a n is =>
    have negated := (Number.Is.constant 0).subtract is
    rw [Int.zero_sub] at negated
    cases operator <;> simp [unary, Option.bind_eq_some_iff] at done
    · exact done ▸ ⟨_, Unary.negate_int n, .integer negated⟩
    · obtain ⟨c, compared, rfl⟩ := done
      refine ⟨_, ?_, .integer (.ite (is.value.compare (.constant 0) compared rfl) negated is)⟩
      rw [Unary.abs_int]; grind
  | truth is =>
    cases operator <;> cases done
    exact ⟨_, rfl, .truth is.not⟩

theorem binary_means {operator a b u v} (left : Number.Is a x u) (right : Number.Is b x v)
    (done : binary operator a b = some typed) :
    typed.Means x (operator.meaning (.int u) (.int v)) := by
  cases operator <;>
    simp only [binary, Option.map_eq_some_iff, Option.some.injEq, reduceCtorEq] at done
  case add => exact done ▸ ⟨_, Binary.add_int .., .integer (left.add right)⟩
  case subtract => exact done ▸ ⟨_, Binary.subtract_int .., .integer (left.subtract right)⟩
  case multiply => exact done ▸ ⟨_, Binary.multiply_int .., .integer (left.multiply right)⟩
  case floorDivide =>
    obtain ⟨c, divided, rfl⟩ := done
    have ⟨positive, is⟩ := left.value.quotient right.value divided
    refine ⟨_, ?_, .integer (.ofBounded is)⟩
    rw [Binary.floorDivide_int, if_neg (by omega), Int.fdiv_eq_ediv_of_nonneg _ (by omega)]
  case modulo =>
    obtain ⟨c, divided, rfl⟩ := done
    have ⟨positive, is⟩ := left.remainder right.value divided
    refine ⟨_, ?_, .integer (.ofBounded is)⟩
    rw [Binary.modulo_int, if_neg (by omega), Int.fmod_eq_emod_of_nonneg _ (by omega)]
  case power =>
    obtain ⟨⟨single, natural, _⟩, rfl⟩ := Option.ite_some_none_eq_some.1 done
    obtain rfl : b.value.low = v := by have := right.value.low; have := right.value.high; omega
    exact ⟨_, by simp [Value.nat?, natural], .integer (left.power _)⟩
  case equal | notEqual | less | lessOrEqual =>
    obtain ⟨c, compared, rfl⟩ := done
    exact ⟨_, by simp, .truth (left.value.compare right.value compared rfl)⟩
  case minimum =>
    obtain ⟨c, compared, rfl⟩ := done
    refine ⟨_, ?_, .integer (.ite (left.value.compare right.value compared rfl) left right)⟩
    simp only [Binary.minimum_int]; grind
  case maximum =>
    obtain ⟨c, compared, rfl⟩ := done
    refine ⟨_, ?_, .integer (.ite (left.value.compare right.value compared rfl) right left)⟩
    simp only [Binary.maximum_int]; grind

theorem ite_is {c : Bounded} {holds a b u v} (condition : c.IsTruth x holds) (left : Is x a u)
    (right : Is x b v) (done : ite c a b = some typed) : typed.Is x (if holds then u else v) := by
  rcases left with left | left <;> rcases right with right | right <;> cases done
  · cases holds <;> exact .integer (.ite condition left right)
  · cases holds <;> exact .truth (condition.ite left right)

end Typed

theorem compile_means {formula : Formula} (known : scope.Describes x env)
    (done : compile limit scope formula = some typed) : typed.Means x (formula.meaning env) := by
  induction formula generalizing scope env typed <;>
    simp only [compile, Option.bind_eq_bind, Option.bind_eq_some_iff, Typed.integer?_eq_some,
      Typed.truth?_eq_some, reduceCtorEq] at done
  case constant value => exact ⟨value, rfl, Typed.ofValue_is done⟩
  case var index => exact known index typed done
  case unary operand =>
    obtain ⟨_, compiled, _, applied, checked⟩ := done
    obtain ⟨_, means, is⟩ := operand known compiled
    rw [Formula.meaning, means]
    exact Typed.eq_of_checked checked ▸ Typed.unary_means is applied
  case binary left right =>
    obtain ⟨_, first, _, rfl, _, second, _, rfl, _, applied, checked⟩ := done
    obtain ⟨_, meansA, ⟨a⟩⟩ := left known first
    obtain ⟨_, meansB, ⟨b⟩⟩ := right known second
    rw [Formula.meaning, meansA, meansB]
    exact Typed.eq_of_checked checked ▸ Typed.binary_means a b applied
  case ite condition whenTrue whenFalse =>
    obtain ⟨_, test, _, rfl, _, first, _, second, _, applied, checked⟩ := done
    obtain ⟨_, meansC, _ | c⟩ := condition known test
    obtain ⟨_, meansA, a⟩ := whenTrue known first
    obtain ⟨_, meansB, b⟩ := whenFalse known second
    refine ⟨_, ?_, Typed.eq_of_checked checked ▸ Typed.ite_is c a b applied⟩
    simp [Formula.meaning, meansA, meansB, meansC, Value.bool?, apply_ite some]
  case letIn value body =>
    obtain ⟨_, first, second⟩ := done
    obtain ⟨_, means, is⟩ := value known first
    rw [Formula.meaning, means]
    exact body (known.bind is) second

theorem meaning_of_isLiterally {formula value} (literal : isLiterally formula value) :
    formula.meaning env = some value := by
  unfold isLiterally at literal
  split at literal <;> simp_all [Formula.meaning]

theorem filter_idle {scope : Scope} {env idle formula bit} (known : scope.Describes x env)
    (done : filter limit scope idle formula = some bit) (zero : bit.word.eval x = 0) :
    formula.meaning env = some idle := by
  unfold filter at done
  split at done
  · obtain ⟨_, means, _ | is⟩ := compile_means known ‹_›
    cases done
    rw [means, is.eval_eq_zero.1 zero]
  · obtain ⟨_, means, _ | is⟩ := compile_means known ‹_›
    cases done
    simpa [means] using is.not.eval_eq_zero.1 zero
  · split at done
    · split at done
      · simpa [Formula.meaning, filter_idle known done zero, Value.bool?]
          using meaning_of_isLiterally ‹_›
      · obtain ⟨literal, done⟩ := Option.ite_none_right_eq_some.1 done
        simpa [Formula.meaning, filter_idle known done zero, Value.bool?]
          using meaning_of_isLiterally literal
    · obtain ⟨_, first, second⟩ := Option.bind_eq_some_iff.1 done
      obtain ⟨_, means, is⟩ := compile_means known first
      rw [Formula.meaning, means]
      exact filter_idle (known.bind is) second zero
    · contradiction

theorem key_means {scope : Scope} {env flip formula a} (known : scope.Describes x env)
    (done : key limit scope flip formula = some a) :
    ∃ k, a.Is x k ∧ k ≤ noKey ∧ formula.meaning env = some (ofKey flip k) := by
  unfold key at done
  split at done <;>
    simp only [Option.bind_eq_bind, Option.bind_eq_some_iff, Option.pure_def, Option.some.injEq,
      Option.ite_some_none_eq_some, Typed.integer?_eq_some, Typed.truth?_eq_some, reduceCtorEq]
      at done
  · exact ⟨noKey, done.2 ▸ .constant _, Int.le_refl _, by simp_all [Formula.meaning, ofKey]⟩
  · obtain ⟨_, compiled, number, rfl, below, same⟩ := done
    obtain ⟨_, means, @⟨_, n, is⟩⟩ := compile_means known compiled
    have signed : a.Is x (if flip then 0 - n else n) := by
      subst same; cases flip
      · exact is.value
      · exact (Bounded.Is.constant 0).subtract is.value
    have below := Int.lt_of_le_of_lt signed.high (same ▸ below)
    refine ⟨_, signed, Int.le_of_lt below, ?_⟩
    rw [ofKey, if_neg (Int.ne_of_lt below)]
    cases flip <;> simp [Formula.meaning, means, Unary.meaning]
  · obtain ⟨_, test, _, rfl, _, first, _, second, rfl⟩ := done
    obtain ⟨_, meansC, _ | @⟨_, holds, c⟩⟩ := compile_means known test
    obtain ⟨_, a, _, meansA⟩ := key_means known first
    obtain ⟨_, b, _, meansB⟩ := key_means known second
    refine ⟨_, c.ite a b, ?_⟩
    cases holds <;> simp [Formula.meaning, Value.bool?, *]
  · obtain ⟨_, first, second⟩ := done
    obtain ⟨_, means, is⟩ := compile_means known first
    rw [Formula.meaning, means]
    exact key_means (known.bind is) second

end MathCheck.Fast
