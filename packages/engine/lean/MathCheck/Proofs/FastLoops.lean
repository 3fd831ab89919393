import MathCheck.Fast.Loops
import MathCheck.Proofs.Compile
import MathCheck.Readings

/-! The loops on machine words agree with the meaning's loops. -/

namespace MathCheck.Fast
open Result (Agrees)

theorem forall_upFrom_succ {p : Int → Prop} {x count} :
    (∀ y ∈ upFrom x (count + 1), p y) ↔ p x ∧ ∀ y ∈ upFrom (x + 1) count, p y :=
  List.forall_mem_cons

theorem ofInt_succ (x : Int) : Int64.ofInt x + 1 = .ofInt (x + 1) := (Int64.ofInt_add x 1).symm

section Sum
variable {f : Int → Int} {start : Int} {count : Nat}

/-- The words of `a` add up to a number within its bounds that is congruent to the total of `f`. -/
theorem sum_modulo {a : Bounded} {m : Int}
    (terms : ∀ x ∈ upFrom start count, a.IsModulo (.ofInt x) m (f x)) :
    ∃ s, (∀ total, a.word.sum (.ofInt start) total count = total + .ofInt s) ∧
      count * a.low ≤ s ∧ s ≤ count * a.high ∧ s % m = ((upFrom start count).map f).sum % m := by
  induction count generalizing start with
  | zero => exact ⟨0, by simp [Word.sum, upFrom]⟩
  | succ count ih =>
    obtain ⟨⟨r, ⟨word, _, _⟩, congruent⟩, rest⟩ := forall_upFrom_succ.1 terms
    obtain ⟨s, words, _, _, same⟩ := ih rest
    refine ⟨r + s, fun total => ?_, by grind, by grind, ?_⟩
    · rw [Word.sum, ofInt_succ, words, word, Int64.ofInt_add, Int64.add_assoc]
    · rw [upFrom, List.map_cons, List.sum_cons, Int.add_emod, congruent, same, ← Int.add_emod]

theorem chinese_remainder {t known modulus s p inverse : Int} (first : modulus ∣ t - known)
    (second : s % p = t % p) (inverts : modulus * inverse % p = 1) :
    modulus * p ∣ t - (known + modulus * ((s - known) * inverse % p)) := by
  obtain ⟨k, first⟩ := first
  obtain ⟨j, second⟩ := Int.dvd_of_emod_eq_zero (Int.emod_eq_emod_iff_emod_sub_eq_zero.1 second)
  rw [Int.emod_def] at inverts ⊢
  generalize modulus * inverse / p = q at inverts
  generalize (s - known) * inverse / p = r
  exact ⟨r - k * q - j * inverse, by grind⟩

theorem total_eq {term : Number} {known modulus fuel primes result}
    (terms : ∀ x ∈ upFrom start count, term.Is (.ofInt x) (f x))
    (bounds : count * term.value.low ≤ ((upFrom start count).map f).sum ∧
      ((upFrom start count).map f).sum ≤ count * term.value.high)
    (congruent : modulus ∣ ((upFrom start count).map f).sum - known)
    (done : total term start count known modulus fuel primes = some result) :
    result.1 = ((upFrom start count).map f).sum := by
  unfold total at done
  dsimp only at done
  split at done
  · cases done
    obtain ⟨k, congruent⟩ := congruent
    rw [show known - count * term.value.low
        = ((upFrom start count).map f).sum - count * term.value.low - modulus * k by omega,
      Int.sub_mul_emod_self_left, Int.emod_eq_of_lt (by omega) (by omega)]
    omega
  · split at done
    · contradiction
    · rename_i p _
      obtain ⟨⟨_, inverts, exact⟩, done⟩ := Option.ite_none_right_eq_some.1 done
      have ⟨least, most⟩ := Bounded.isExact_bounds exact
      obtain ⟨s, words, low, high, same⟩ := sum_modulo fun x h => ((terms x h).modulo p).shrink
      have fits : Fits s := ⟨Int.le_trans least low, Int.lt_of_le_of_lt high most⟩
      rw [words, Int64.zero_add, fits.toInt] at done
      exact total_eq terms bounds (chinese_remainder congruent same inverts) done

theorem runSum_agrees {term : Number} {meaning : Int → Option Value} {fuel result}
    (terms : ∀ x ∈ upFrom start count, (Typed.integer term).Means (.ofInt x) (meaning x))
    (done : runSum term start count fuel = some result) :
    result.Agrees (Reducer.sum.meaning meaning (.int 0) (upFrom start count)) := by
  let f x := ((meaning x).bind Value.int?).getD 0
  have terms x (h : x ∈ upFrom start count) :
      meaning x = some (.int (f x)) ∧ term.Is (.ofInt x) (f x) := by
    obtain ⟨_, means, ⟨is⟩⟩ := terms x h
    simpa [f, means, Value.int?]
  -- Congruence modulo 0 is equality.
  obtain ⟨s, words, low, high, same⟩ :=
    sum_modulo (m := 0) (f := f) fun x h => ⟨_, (terms x h).2.value, rfl⟩
  rw [Int.emod_zero, Int.emod_zero] at same
  obtain ⟨_, done⟩ := Option.ite_none_right_eq_some.1 done
  split at done <;> cases done
  case h_2 => trivial
  rename_i computed
  rw [words, Int64.zero_add, Int64.toInt_ofInt, same] at computed
  have := total_eq (fun x h => (terms x h).2) (same ▸ ⟨low, high⟩)
    (Int.dvd_self_sub_bmod (m := 2 ^ 64)) computed
  simp [Reducer.sum_meaning 0 fun x h => (terms x h).1, Agrees, ← this]

end Sum

theorem combine_ofKey (flip : Bool) {a b : Int} (left : a ≤ noKey) (right : b ≤ noKey) :
    (if flip then Reducer.greatest else .least).combine (ofKey flip a) (ofKey flip b)
      = some (ofKey flip (min a b)) := by
  by_cases a = noKey <;> by_cases b = noKey <;> cases flip <;>
    simp [Reducer.combine, ofKey, Value.list?, extreme, *] <;> grind

theorem minimum_meaning {flip} {key : Bounded} {meaning : Int → Option Value} {start count best}
    (terms : ∀ x ∈ upFrom start count,
      ∃ k, key.Is (.ofInt x) k ∧ k ≤ noKey ∧ meaning x = some (ofKey flip k))
    (exact : key.isExact) (fits : Fits best) (below : best ≤ noKey) :
    (if flip then Reducer.greatest else .least).meaning meaning (ofKey flip best)
      (upFrom start count)
      = some (ofKey flip (key.word.minimum (.ofInt start) (.ofInt best) count).toInt) := by
  induction count generalizing start best with
  | zero => rw [Word.minimum, fits.toInt]; rfl
  | succ count ih =>
    obtain ⟨⟨k, is, under, means⟩, rest⟩ := forall_upFrom_succ.1 terms
    have next := is.fits exact
    have least : (if Int64.ofInt best ≤ .ofInt k then Int64.ofInt best else .ofInt k)
        = .ofInt (min best k) := by
      simp only [Int64.le_iff_toInt_le, fits.toInt, next.toInt, Int.min_def, apply_ite Int64.ofInt]
    simp only [Word.minimum, ofInt_succ, is.word, least]
    rw [← ih rest (by unfold Fits at *; omega) (by omega), upFrom, Reducer.meaning, means]
    simp only [Option.bind_eq_bind, Option.bind_some, combine_ofKey flip below under]
    cases flip <;> rfl

theorem runExtreme_agrees {flip key meaning start count fuel result}
    (terms : ∀ x ∈ upFrom start count,
      ∃ k, Bounded.Is key (.ofInt x) k ∧ k ≤ noKey ∧ meaning x = some (ofKey flip k))
    (done : runExtreme flip key start count fuel = some result) :
    result.Agrees ((if flip then Reducer.greatest else .least).meaning meaning (ofKey flip noKey)
      (upFrom start count)) := by
  obtain ⟨⟨_, exact⟩, rfl⟩ := Option.ite_some_none_eq_some.1 done
  exact minimum_meaning terms exact ⟨by decide, by decide⟩ (Int.le_refl _)

/-- A term equal to the loop's initial value leaves this total as it is, and the loop running. -/
def Absorbs (reducer : Reducer) (total : Value) : Prop :=
  reducer.combine total reducer.initial = some total ∧ reducer.settles total = false

theorem absorbs_initial (reducer : Reducer) : Absorbs reducer reducer.initial := by
  cases reducer <;> first | exact ⟨rfl, rfl⟩ | exact ⟨Binary.add_int 0 0, rfl⟩

theorem absorbs_combine {reducer : Reducer} {total term next}
    (combined : reducer.combine total term = some next) (running : reducer.settles next = false) :
    Absorbs reducer next := by
  refine ⟨?_, running⟩
  cases reducer <;> simp only [Reducer.combine, Binary.meaning, Option.bind_eq_bind,
    Option.bind_eq_some_iff, Option.pure_def, Option.some.injEq] at combined <;>
    obtain ⟨a, -, b, -, combined⟩ := combined
  case sum =>
    have : (Value.ofRat (a + b)).rat? = some (a + b) := by
      unfold Value.ofRat; split
      · exact congrArg some (Rat.ext rfl (Eq.symm ‹_›))
      · rfl
    subst combined
    simp only [Reducer.combine, Binary.meaning, this]
    exact congrArg (some ∘ Value.ofRat) (Rat.add_zero _)
  case all | any | concat =>
    simp [← combined, Reducer.combine, Reducer.initial, Binary.meaning, Value.bool?, Value.list?]
  case least | greatest =>
    unfold extreme at combined
    split at combined
    · cases combined; rfl
    · obtain ⟨_, -, ⟨⟩⟩ := Option.bind_eq_some_iff.1 combined; rfl

theorem runFiltered_agrees {bits reducer term meaning cost turn count start total fuel}
    {filter : Word}
    (terms : ∀ x fuel, (term x fuel : Result).Agrees (meaning x))
    (idle : ∀ x ∈ upFrom start count,
      Fits x ∧ (filter.eval (.ofInt x) = 0 → meaning x = some (Reducer.initial reducer)))
    (absorbs : Absorbs reducer total) :
    (runFiltered bits reducer term filter cost turn count (.ofInt start) total fuel).Agrees
      (reducer.meaning meaning total (upFrom start count)) := by
  induction count generalizing start total fuel with
  | zero => rfl
  | succ count ih =>
    obtain ⟨⟨fits, idle⟩, rest⟩ := forall_upFrom_succ.1 idle
    refine .spend fun _ => ?_
    rw [ofInt_succ, fits.toInt]
    split
    · simpa [upFrom, Reducer.meaning, idle ‹_›, absorbs.1, absorbs.2] using ih rest absorbs
    · refine .spend fun _ => .andThen (terms ..) fun _ _ =>
        .andThenKnowing (Reducer.runCombine_agrees ..) fun next _ combined => ?_
      split
      · rfl
      · exact ih rest (absorbs_combine combined (Bool.eq_false_iff.2 ‹_›))

theorem runWhole_agrees {limit body start count fuel reducer result env} {scope : Scope}
    (known : ∀ x ∈ upFrom start count, scope.Describes (.ofInt x) (.int x :: env))
    (done : runWhole limit scope body start count fuel reducer = some result) :
    result.Agrees
      (reducer.meaning (fun x => body.meaning (.int x :: env)) reducer.initial
        (upFrom start count)) := by
  cases reducer <;> simp only [runWhole, Option.bind_eq_bind, Option.bind_eq_some_iff,
    Typed.integer?_eq_some, reduceCtorEq] at done
  case sum =>
    obtain ⟨_, compiled, _, rfl, done⟩ := done
    exact runSum_agrees (fun x h => compile_means (known x h) compiled) done
  case least | greatest =>
    obtain ⟨_, compiled, done⟩ := done
    exact runExtreme_agrees (fun x h => key_means (known x h) compiled) done

theorem runLoop_agrees {bits reducer env term start stop fuel} {body : Formula}
    (terms : ∀ x fuel, (term x fuel : Result).Agrees (body.meaning (.int x :: env))) :
    (runLoop bits reducer body env term start stop fuel).Agrees
      (reducer.meaning (fun x => body.meaning (.int x :: env)) reducer.initial
        (range start stop)) := by
  have counter x (h : x ∈ upFrom start (stop - start).toNat) :
      Bounded.Is ⟨.counter, start, stop - 1, 1⟩ (.ofInt x) x := by
    rw [mem_upFrom] at h
    exact ⟨Word.eval_counter _, h.1, show x ≤ stop - 1 by omega⟩
  have known x h :
    (loopScope env ⟨.counter, start, stop - 1, 1⟩).Describes (.ofInt x) (.int x :: env) :=
    .bind (fun _ _ found =>
      have ⟨value, bound, compiled⟩ := Option.bind_eq_some_iff.1 found
      ⟨value, bound, Typed.ofValue_is compiled⟩) (.integer (.ofBounded (counter x h)))
  rw [range_eq_upFrom]
  simp only [runLoop]
  split
  case isFalse => exact reducer.run_agrees terms ..
  case isTrue eligible =>
    refine .spend fun _ => ?_
    split
    · exact runWhole_agrees known ‹_›
    · split
      · exact runFiltered_agrees terms
          (fun x h => ⟨(counter x h).fits eligible.2.2, filter_idle (known x h) ‹_›⟩)
          (absorbs_initial reducer)
      · exact reducer.run_agrees terms ..

end MathCheck.Fast
