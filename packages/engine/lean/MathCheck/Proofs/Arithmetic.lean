import MathCheck.Arithmetic
import MathCheck.Meaning

/-! The quick algorithms compute what the plain definitions say. -/

namespace MathCheck.Arithmetic

@[simp] theorem floorDivide_eq (a b : Int) : floorDivide a b = a.fdiv b := by
  unfold floorDivide; split <;> simp [Int.fdiv_eq_ediv_of_nonneg, *]

@[simp] theorem floorModulo_eq (a b : Int) : floorModulo a b = a.fmod b := by
  unfold floorModulo; split <;> simp [Int.fmod_eq_emod_of_nonneg, *]

theorem pow_eq_square_pow (a : Int) (e : Nat) : a ^ e = a ^ (e % 2) * (a * a) ^ (e / 2) := by
  rw [Int.mul_pow, ← Int.pow_add, ← Int.pow_add]
  congr 1; omega

@[simp] theorem power_eq (a : Int) (e : Nat) : power a e = a ^ e := by
  fun_cases power a e
  · simp [*]
  · simp [*, Int.pow_succ]
  · simp [*, Int.pow_succ]
  · rename_i h; rcases h with rfl | rfl <;> simp [Int.zero_pow, Int.one_pow, *]
  all_goals first | rfl | (rw [pow_eq_square_pow a e]; simp_all [Int.one_pow])

theorem mul_pow_fmod (m total a : Int) (e : Nat) :
    (total * a.fmod m ^ e).fmod m = (total * a ^ e).fmod m := by
  induction e generalizing total with
  | zero => simp
  | succ e ih =>
    rw [Int.pow_succ, Int.pow_succ, ← Int.mul_assoc, ← Int.mul_assoc, Int.mul_fmod, ih,
      Int.fmod_fmod, ← Int.mul_fmod]

theorem powerModulo_eq (m total a : Int) (e : Nat) :
    powerModulo m total a e = (total * a ^ e).fmod m := by
  induction e using Nat.strongRecOn generalizing total a with
  | _ e ih =>
    rw [powerModulo]
    split
    · simp [*]
    · rw [ih _ (by omega), floorModulo_eq (a * a), mul_pow_fmod, pow_eq_square_pow a e]
      rcases Nat.mod_two_eq_zero_or_one e with h | h
      · simp [h]
      · simp only [h, Nat.one_ne_zero, if_false, floorModulo_eq, Int.pow_one]
        rw [Int.mul_fmod, Int.fmod_fmod, ← Int.mul_fmod, Int.mul_assoc]

@[simp] theorem factorial_eq (total n : Nat) :
    factorial total n = total * MathCheck.factorial n := by
  fun_induction factorial total n <;> simp [MathCheck.factorial, Nat.mul_assoc, *]

theorem binomial_of_lt {n k : Nat} (h : n < k) : MathCheck.binomial n k = 0 := by
  fun_induction MathCheck.binomial n k <;> omega

theorem binomial_mul_factorials (a b : Nat) :
    MathCheck.binomial (a + b) a * (MathCheck.factorial a * MathCheck.factorial b)
      = MathCheck.factorial (a + b) := by
  induction a generalizing b with
  | zero => simp [MathCheck.binomial, MathCheck.factorial]
  | succ a outer =>
    induction b with
    | zero =>
      have := outer 0
      simp [MathCheck.binomial, MathCheck.factorial, binomial_of_lt] at this ⊢
      grind
    | succ b inner =>
      have := outer (b + 1)
      rw [show a + (b + 1) = a + 1 + b by omega] at this
      rw [← Nat.add_assoc]
      simp only [MathCheck.binomial, MathCheck.factorial] at *
      grind

theorem factorial_pos (n : Nat) : 0 < MathCheck.factorial n := by
  induction n <;> simp [MathCheck.factorial, *]

theorem binomial_symm (a b : Nat) :
    MathCheck.binomial (a + b) a = MathCheck.binomial (a + b) b := by
  apply Nat.eq_of_mul_eq_mul_right (Nat.mul_pos (factorial_pos a) (factorial_pos b))
  rw [binomial_mul_factorials, Nat.add_comm, ← binomial_mul_factorials b a,
    Nat.mul_comm (MathCheck.factorial a)]

theorem binomial_succ {n i : Nat} (h : i < n) :
    MathCheck.binomial n i * (n - i) = MathCheck.binomial n (i + 1) * (i + 1) := by
  obtain ⟨b, rfl⟩ : ∃ b, n = i + 1 + b := ⟨n - (i + 1), by omega⟩
  apply Nat.eq_of_mul_eq_mul_right (Nat.mul_pos (factorial_pos i) (factorial_pos b))
  have left := binomial_mul_factorials i (b + 1)
  have right := binomial_mul_factorials (i + 1) b
  rw [show i + (b + 1) = i + 1 + b by omega] at left
  rw [show i + 1 + b - i = b + 1 by omega]
  simp only [MathCheck.factorial] at left right
  grind

theorem alongRow_eq {n i more : Nat} (h : i + more ≤ n) :
    alongRow n i (MathCheck.binomial n i) more = MathCheck.binomial n (i + more) := by
  induction more generalizing i with
  | zero => rfl
  | succ more ih =>
    rw [alongRow, binomial_succ (by omega), Nat.mul_div_cancel _ (by omega), ih (by omega)]
    congr 1; omega

@[simp] theorem binomial_eq (n k : Nat) : binomial n k = MathCheck.binomial n k := by
  unfold binomial
  split
  · rw [binomial_of_lt ‹_›]
  · obtain ⟨b, rfl⟩ : ∃ b, n = k + b := ⟨n - k, by omega⟩
    have row := @alongRow_eq (k + b) 0 (min k b) (by omega)
    simp only [MathCheck.binomial, Nat.zero_add] at row
    rw [Nat.add_sub_cancel_left, row, Nat.min_def]
    split
    · rfl
    · exact (binomial_symm k b).symm

@[simp] theorem digits_eq (n : Nat) (rest : List Value) :
    digits n rest = (MathCheck.digits n).map Value.ofNat ++ rest := by
  fun_induction digits n rest <;> rw [MathCheck.digits] <;> simp [*]

theorem isPrime_iff (n : Int) :
    IsPrime n ↔ 2 ≤ n.toNat ∧ ∀ d, 2 ≤ d → d < n.toNat → ¬ d ∣ n.toNat := by
  refine ⟨fun ⟨two, h⟩ => ⟨by omega, fun d low high divides => ?_⟩,
    fun ⟨two, h⟩ => ⟨by omega, fun d low high divides => ?_⟩⟩
  · refine h d (by omega) (by omega) ?_
    rwa [← Int.natCast_dvd_natCast, Int.toNat_of_nonneg (by omega)] at divides
  · refine h d.toNat (by omega) (by omega) ?_
    rwa [← Int.natCast_dvd_natCast, Int.toNat_of_nonneg (by omega), Int.toNat_of_nonneg (by omega)]

theorem trialDivision_agrees {n d cost fuel : Nat} {prime : Bool}
    (meaning : prime ↔ ∀ e, 2 ≤ e → e < n → ¬ e ∣ n) (odd : n % 2 = 1) (start : 3 ≤ d ∧ d % 2 = 1)
    (tried : ∀ e, 2 ≤ e → e < d → ¬ e ∣ n) :
    (trialDivision n d cost fuel).Agrees (some (.bool prime)) := by
  fun_induction trialDivision n d cost fuel with
  | case1 d fuel past =>
    -- Of two factors of `n`, one is below `d`.
    suffices prime by simp [Result.Agrees, this]
    refine meaning.2 fun e low high ⟨f, product⟩ => ?_
    have large : d ≤ e := Nat.le_of_not_lt fun small => tried e low small ⟨f, product⟩
    have : 2 ≤ f := by rcases f with _ | _ | f <;> omega
    have : d ≤ f := Nat.le_of_not_lt fun small =>
      tried f this small ⟨e, by rw [product, Nat.mul_comm]⟩
    have := Nat.mul_le_mul large this
    omega
  | case2 => trivial
  | case3 d fuel within _ divides =>
    suffices ¬ prime by simpa [Result.Agrees]
    have := Nat.mul_le_mul_left d start.1
    exact fun h => meaning.1 h d (by omega) (by omega) (Nat.dvd_of_mod_eq_zero divides)
  | case4 d fuel _ _ remainder ih =>
    refine ih (by omega) fun e low high divides => ?_
    obtain small | rfl | rfl : e < d ∨ e = d ∨ e = d + 1 := by omega
    · exact tried e low small divides
    · exact remainder (Nat.mod_eq_zero_of_dvd divides)
    · have : 2 ∣ n := Nat.dvd_trans (by omega) divides
      omega

open Classical in
theorem isPrime_agrees (n : Int) (cost fuel : Nat) :
    (isPrime n.toNat cost fuel).Agrees (some (.bool (IsPrime n))) := by
  have meaning := isPrime_iff n
  generalize n.toNat = m at meaning
  fun_cases isPrime m cost fuel
  · simp [Result.Agrees, meaning]; omega
  · suffices IsPrime n ↔ m = 2 by simp [Result.Agrees, this]
    rw [meaning]
    exact ⟨fun h => by have := h.2 2; omega, fun h => ⟨by omega, by omega⟩⟩
  · refine trialDivision_agrees (by simp [meaning]; omega) (by omega) (by omega) fun e _ _ => ?_
    obtain rfl : e = 2 := by omega
    omega

end MathCheck.Arithmetic
