import MathCheck.Fast.Number
import MathCheck.Proofs.Word

/-! Words and intervals hold the integers that they claim to. -/

namespace MathCheck.Fast

/-- Whether a word holds the integer without wrapping. -/
def Fits (n : Int) : Prop := -(2 ^ 63) ≤ n ∧ n < 2 ^ 63

theorem Fits.toInt {n : Int} (fits : Fits n) : (Int64.ofInt n).toInt = n :=
  Int64.toInt_ofInt_of_le fits.1 fits.2

/-- The machine divides toward zero, which a negative remainder shows to be one too high. -/
theorem divide_apply {u v : Int} (left : Fits u) (right : Fits v) (positive : 0 < v) :
    Operator.quotient.apply (.ofInt u) (.ofInt v) = .ofInt (u / v) ∧
      Operator.remainder.apply (.ofInt u) (.ofInt v) = .ofInt (u % v) := by
  have negative : Int64.ofInt u % .ofInt v < 0 ↔ u.tmod v < 0 := by
    rw [Int64.lt_iff_toInt_lt, Int64.toInt_mod, left.toInt, right.toInt]; rfl
  have quotient : Int64.ofInt u / .ofInt v = .ofInt (u.tdiv v) := by
    rw [← Int64.toInt_inj, Int64.toInt_div, left.toInt, right.toInt, Int64.toInt_ofInt]
  have remainder : Int64.ofInt u % .ofInt v = .ofInt (u.tmod v) := by
    rw [← Int64.ofInt_toInt (_ % _), Int64.toInt_mod, left.toInt, right.toInt]
  have whole := Int.tmod_add_mul_tdiv u v
  have high := Int.tmod_lt_of_pos u positive
  have low := Int.lt_tmod_of_pos u positive
  simp only [Operator.apply, negative]
  rw [quotient, remainder]
  split
  · have ⟨q, r⟩ :=
    (Int.ediv_emod_unique (a := u) (r := u.tmod v + v) (q := u.tdiv v - 1) positive).2
      (by grind)
    simp [q, r]
  · have ⟨q, r⟩ := (Int.ediv_emod_unique positive).2 ⟨whole, by omega, high⟩
    simp [q, r]

theorem mul_between {low n high : Int} (above : low ≤ n) (below : n ≤ high) (c : Int) :
    min (low * c) (high * c) ≤ n * c ∧ n * c ≤ max (low * c) (high * c) := by
  rcases Int.le_total 0 c with sign | sign
  · have := Int.mul_le_mul_of_nonneg_right above sign
    have := Int.mul_le_mul_of_nonneg_right below sign
    omega
  · have := Int.mul_le_mul_of_nonpos_right above sign
    have := Int.mul_le_mul_of_nonpos_right below sign
    omega

namespace Bounded

/-- With the counter at `x`, `a` stands for the integer `n`. -/
structure Is (a : Bounded) (x : Int64) (n : Int) : Prop where
  word : a.word.eval x = .ofInt n
  low : a.low ≤ n
  high : n ≤ a.high

/-- With the counter at `x`, `a` is 1 or 0 as `b` is true or false. -/
def IsTruth (a : Bounded) (x : Int64) (b : Bool) : Prop := a.Is x (if b then 1 else 0)

variable {a b c : Bounded} {x : Int64} {u v : Int}

theorem isExact_bounds (exact : a.isExact) : -(2 ^ 63) ≤ a.low ∧ a.high < 2 ^ 63 := by
  simp [isExact, Cost.isSmall] at exact; omega

theorem Is.fits (h : a.Is x u) (exact : a.isExact) : Fits u := by
  have := isExact_bounds exact; have := h.low; have := h.high
  unfold Fits; omega

theorem Is.constant (n : Int) : (constant n).Is x n := ⟨rfl, Int.le_refl n, Int.le_refl n⟩

theorem Is.join {operator low high n} (left : a.Is x u) (right : b.Is x v)
    (word : operator.apply (.ofInt u) (.ofInt v) = .ofInt n) (bounds : low ≤ n ∧ n ≤ high) :
    (join operator a b low high).Is x n := by
  unfold Bounded.join
  split
  · exact (by omega : low = n) ▸ .constant low
  · exact ⟨by rw [Word.eval_join, left.word, right.word, word], bounds.1, bounds.2⟩

theorem Is.add (left : a.Is x u) (right : b.Is x v) : (a.add b).Is x (u + v) :=
  left.join right (Int64.ofInt_add ..).symm (by grind [Is])

theorem Is.subtract (left : a.Is x u) (right : b.Is x v) : (a.subtract b).Is x (u - v) :=
  left.join right (Int64.ofInt_sub ..).symm (by grind [Is])

theorem Is.multiply (left : a.Is x u) (right : b.Is x v) : (a.multiply b).Is x (u * v) := by
  refine left.join right (Int64.ofInt_mul ..).symm ?_
  have whole := mul_between left.low left.high v
  have low := mul_between right.low right.high a.low
  have high := mul_between right.low right.high a.high
  simp only [Int.mul_comm _ a.low, Int.mul_comm _ a.high] at low high
  omega

theorem IsTruth.eval_eq_zero {holds} (h : c.IsTruth x holds) :
    c.word.eval x = 0 ↔ holds = false := by
  rw [h.word]; cases holds <;> decide

theorem IsTruth.not {holds} (h : c.IsTruth x holds) :
    ((constant 1).subtract c).IsTruth x (!holds) := by
  cases holds <;> exact (Is.constant 1).subtract h

theorem IsTruth.ite {holds} (h : c.IsTruth x holds) (left : a.Is x u) (right : b.Is x v) :
    (c.ite a b).Is x (if holds then u else v) := by
  refine ⟨?_, by grind [Is, Bounded.ite], by grind [Is, Bounded.ite]⟩
  rw [Bounded.ite, Word.eval_choose (by rw [h.word]; cases holds <;> decide)]
  simp only [h.eval_eq_zero, left.word, right.word]
  cases holds <;> rfl

/-- What each comparison says of two integers. -/
def relation : Operator → Option (Int → Int → Bool)
  | .equal => some (· = ·)
  | .notEqual => some (· ≠ ·)
  | .less => some (· < ·)
  | .lessOrEqual => some (· ≤ ·)
  | _ => none

theorem Is.compare {operator holds} (left : a.Is x u) (right : b.Is x v)
    (done : compare operator a b = some c) (means : relation operator = some holds) :
    c.IsTruth x (holds u v) := by
  simp only [Bounded.compare, Option.ite_some_none_eq_some, Bool.and_eq_true] at done
  obtain ⟨exact, rfl⟩ := done
  refine left.join right ?_ (by split <;> omega)
  cases operator <;> cases means <;>
    simp only [Operator.apply, ← Int64.toInt_inj (x := .ofInt u), Int64.lt_iff_toInt_lt,
      Int64.le_iff_toInt_le, (left.fits exact.1).toInt, (right.fits exact.2).toInt] <;>
    split <;> simp [*]

theorem Is.quotient (left : a.Is x u) (right : b.Is x v) (done : a.quotient b = some c) :
    0 < v ∧ c.Is x (u / v) := by
  simp only [Bounded.quotient, canDivide, Option.ite_some_none_eq_some, Bool.and_eq_true,
    decide_eq_true_eq] at done
  obtain ⟨⟨exact, least⟩, rfl⟩ := done
  have positive : 0 < v := Int.lt_of_lt_of_le least right.low
  refine ⟨positive, left.join right
    (divide_apply (left.fits exact.1) (right.fits exact.2) positive).1 ⟨?_, ?_⟩⟩
  · rw [Int.le_ediv_iff_mul_le positive]
    have sign : min 0 a.low / b.low ≤ 0 := Int.ediv_le_of_le_mul least (by omega)
    have := Int.mul_le_mul_of_nonpos_left sign right.low
    have := Int.ediv_mul_le (min 0 a.low) (Int.ne_of_gt least)
    have := left.low
    omega
  · rw [← Int.lt_add_one_iff, Int.ediv_lt_iff_lt_mul positive]
    have sign : 0 ≤ max 0 a.high / b.low := Int.ediv_nonneg (by omega) (by omega)
    have := Int.mul_le_mul_of_nonneg_left right.low (Int.le_add_one sign)
    have := Int.lt_ediv_add_one_mul_self (max 0 a.high) least
    have := left.high
    omega

theorem Is.remainder (left : a.Is x u) (right : b.Is x v) (done : a.remainder b = some c) :
    0 < v ∧ c.Is x (u % v) := by
  simp only [Bounded.remainder, canDivide, Option.ite_some_none_eq_some, Bool.and_eq_true,
    decide_eq_true_eq] at done
  obtain ⟨⟨exact, least⟩, rfl⟩ := done
  have positive : 0 < v := Int.lt_of_lt_of_le least right.low
  have := Int.emod_lt_of_pos u positive
  have := right.high
  exact ⟨positive,
    left.join right (divide_apply (left.fits exact.1) (right.fits exact.2) positive).2
    ⟨Int.emod_nonneg u (by omega), by omega⟩⟩

/-- With the counter at `x`, `a` stands for an integer congruent to `n` modulo `m`. -/
def IsModulo (a : Bounded) (x : Int64) (m n : Int) : Prop := ∃ r, a.Is x r ∧ r % m = n % m

theorem IsModulo.shrink {m} (h : a.IsModulo x m u) : (a.shrink m).IsModulo x m u := by
  obtain ⟨r, is, congruent⟩ := h
  fun_cases Bounded.shrink m a
  · obtain rfl : a.low = r := by grind [Is]
    exact ⟨_, .constant _, by simpa⟩
  · exact ⟨r, is, congruent⟩
  · cases done : a.remainder (constant m) with
    | none => exact ⟨r, is, congruent⟩
    | some c => exact ⟨_, (is.remainder (.constant m) done).2, by simpa⟩

end Bounded

namespace Number

/-- With the counter at `x`, `a` stands for the integer `n`. -/
structure Is (a : Number) (x : Int64) (n : Int) : Prop where
  value : a.value.Is x n
  modulo : ∀ m, (a.modulo m).IsModulo x m n

variable {a b : Number} {x : Int64} {u v : Int}

theorem Is.ofBounded {a : Bounded} (h : a.Is x u) : (ofBounded a).Is x u :=
    ⟨h, fun _ => ⟨u, h, rfl⟩⟩

theorem Is.constant (n : Int) : (constant n).Is x n :=
  ⟨.constant n, fun _ => ⟨_, .constant _, by simp⟩⟩

theorem Is.lift {operation} (f : Int → Int → Int) (left : a.Is x u) (right : b.Is x v)
    (computes : ∀ {a b : Bounded} {u v},
      a.Is x u → b.Is x v → (operation a b : Bounded).Is x (f u v))
    (respects : ∀ m u v, f u v % m = f (u % m) (v % m) % m) :
      (lift operation a b).Is x (f u v) := by
  have lifted {m} {a b : Bounded} : a.IsModulo x m u → b.IsModulo x m v →
      (operation a b).IsModulo x m (f u v) := fun ⟨r, isR, sameR⟩ ⟨s, isS, sameS⟩ =>
    ⟨f r s, computes isR isS, by rw [respects, sameR, sameS, ← respects]⟩
  simp only [Number.lift]
  split
  · exact .ofBounded (computes left.value right.value)
  · refine ⟨computes left.value right.value, fun m => ?_⟩
    dsimp only
    split
    · exact lifted (left.modulo m) (right.modulo m)
    · exact lifted (left.modulo m).shrink (right.modulo m).shrink

theorem Is.add (left : a.Is x u) (right : b.Is x v) : (a.add b).Is x (u + v) :=
  .lift (· + ·) left right .add fun _ _ _ => Int.add_emod ..

theorem Is.subtract (left : a.Is x u) (right : b.Is x v) : (a.subtract b).Is x (u - v) :=
  .lift (· - ·) left right .subtract fun _ _ _ => Int.sub_emod ..

theorem Is.multiply (left : a.Is x u) (right : b.Is x v) : (a.multiply b).Is x (u * v) :=
  .lift (· * ·) left right .multiply fun _ _ _ => Int.mul_emod ..

theorem Is.ite {c : Bounded} {holds} (h : c.IsTruth x holds) (left : a.Is x u) (right : b.Is x v) :
    (ite c a b).Is x (if holds then u else v) :=
  .lift (fun u v => if holds then u else v) left right h.ite (by cases holds <;> simp)

theorem Is.power (h : a.Is x u) : ∀ e, (a.power e).Is x (u ^ e)
  | 0 => by rw [Int.pow_zero]; exact .constant 1
  | 1 => by rwa [Int.pow_one]
  | e + 2 => by rw [Int.pow_succ]; exact (h.power (e + 1)).multiply h

theorem Is.remainder {b c : Bounded} (left : a.Is x u) (right : b.Is x v)
    (done : a.remainder b = some c) : 0 < v ∧ c.Is x (u % v) := by
  unfold Number.remainder at done
  split at done
  · obtain rfl : b.low = v := by grind [Bounded.Is]
    obtain ⟨r, is, congruent⟩ := left.modulo b.low
    exact congruent ▸ is.remainder right done
  · exact left.value.remainder right done

end Number
end MathCheck.Fast
