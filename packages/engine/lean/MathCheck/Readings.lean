import MathCheck.Proofs.Loops

/-! The meaning's loops in familiar terms, for terms that are all defined. -/

namespace MathCheck

theorem mem_range {start stop x : Int} : x ∈ range start stop ↔ start ≤ x ∧ x < stop := by
  rw [range_eq_upFrom, mem_upFrom]; omega

namespace Reducer

theorem sum_meaning {f : Int → Int} {term : Int → Option Value} {xs : List Int} (total : Int)
    (terms : ∀ x ∈ xs, term x = some (.int (f x))) :
    sum.meaning term (.int total) xs = some (.int (total + (xs.map f).sum)) := by
  induction xs generalizing total <;>
    simp_all [meaning, combine, settles, Int.add_assoc]

theorem all_meaning (p : Int → Bool) (xs : List Int) :
    all.meaning (fun x => some (.bool (p x))) all.initial xs = some (.bool (∀ x ∈ xs, p x)) := by
  induction xs with
  | nil => rfl
  | cons x xs ih => cases h : p x <;> simp_all [meaning, combine, settles, initial, Value.bool?]

theorem any_meaning (p : Int → Bool) (xs : List Int) :
    any.meaning (fun x => some (.bool (p x))) any.initial xs = some (.bool (∃ x ∈ xs, p x)) := by
  induction xs with
  | nil => rfl
  | cons x xs ih => cases h : p x <;> simp_all [meaning, combine, settles, initial, Value.bool?]

theorem concat_meaning (f : Int → Array Value) (total : Array Value) (xs : List Int) :
    concat.meaning (fun x => some (.list (f x))) (.list total) xs
      = some (.list (xs.foldl (fun items x => items ++ f x) total)) := by
  induction xs generalizing total <;>
    simp [meaning, combine, settles, Binary.meaning, Value.list?, *]

end Reducer

/-- On integers, what `least` keeps is `List.min?`: a member that no member is below. -/
theorem extreme_minimum (ns : List Int) :
    extreme .minimum (ns.map .int) = some (.list (ns.min?.map Value.int).toArray) := by
  have fold (first : Int) (rest : List Int) :
      (rest.map Value.int).foldlM Binary.minimum.meaning (.int first)
        = some (.int (rest.foldl min first)) := by
    induction rest generalizing first <;> simp [*]
  cases ns <;> simp [extreme, List.min?, fold]

end MathCheck
