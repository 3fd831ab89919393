import MathCheck.Fast.Word

/-! The shorter forms of words have the values of the forms that they stand for. -/

namespace MathCheck.Fast

theorem Cubic.eval_join {operator p q r} (done : join operator p q = some r) (x : Int64) :
    r.eval x = operator.apply (p.eval x) (q.eval x) := by
  cases operator <;>
    simp only [join, Option.ite_some_none_eq_some, Option.some.injEq, reduceCtorEq] at done
  case add | subtract => simp only [← done, eval, Operator.apply]; grind
  case multiply =>
    obtain ⟨⟨sixth, fifth, fourth⟩, rfl⟩ := done
    have dropped : ((p.a * q.a * x + (p.a * q.b + p.b * q.a)) * x
        + (p.a * q.c + p.b * q.b + p.c * q.a)) * x * x * x * x = 0 := by
      simp [sixth, fifth, fourth]
    clear sixth fifth fourth
    simp only [eval, Operator.apply]
    grind

namespace Word

theorem eval_counter (x : Int64) : counter.eval x = x := by simp [counter, eval, Cubic.eval]

theorem eval_of_cubic? {word : Word} {p} (done : word.cubic? = some p) (x : Int64) :
    word.eval x = p.eval x := by
  cases word <;> cases done <;> simp [eval, Cubic.eval]

theorem eval_joinLeft (operator c word x) :
    (joinLeft operator c word).eval x = operator.apply c (word.eval x) := by
  fun_cases joinLeft operator c word <;>
    simp only [eval, Operator.apply, Int64.minValue_le, Int64.le_maxValue,
      true_and, and_true] <;> grind

theorem eval_joinRight (operator word c x) :
    (joinRight operator word c).eval x = operator.apply (word.eval x) c := by
  fun_cases joinRight operator word c <;> first
    | rfl
    | (simp only [eval, Operator.apply, Int64.minValue_le, Int64.le_maxValue,
      true_and, and_true] <;> grind)

theorem eval_join (operator : Operator) (a b : Word) (x : Int64) :
    (join operator a b).eval x = operator.apply (a.eval x) (b.eval x) := by
  unfold join
  split
  · rfl
  · split
    · rename_i done
      obtain ⟨p, left, done⟩ := Option.bind_eq_some_iff.1 done
      obtain ⟨q, right, done⟩ := Option.bind_eq_some_iff.1 done
      rw [eval_of_cubic? left, eval_of_cubic? right, eval, Cubic.eval_join done]
    · apply eval_joinRight
    · apply eval_joinLeft
    · rfl

theorem eval_choose {condition a b : Word} {x}
    (truth : condition.eval x = 0 ∨ condition.eval x = 1) :
    (choose condition a b).eval x = if condition.eval x = 0 then b.eval x else a.eval x := by
  fun_cases choose condition a b <;> rcases truth with truth | truth <;> simp [eval, *]

end Word
end MathCheck.Fast
