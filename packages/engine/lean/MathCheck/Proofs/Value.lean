import MathCheck.Order

/-! Integers as rationals, and equality by way of the order. -/

namespace MathCheck

theorem floor_div_of_pos (a : Int) {b : Int} (positive : 0 < b) :
    ((a : Rat) / b).floor = a / b := by
  have cast : (0 : Rat) < b := Rat.intCast_pos.2 positive
  have key (k : Int) : ((a : Rat) / b).floor < k ↔ a / b < k := by
    rw [Rat.floor_lt_iff, Rat.div_lt_iff cast, ← Rat.intCast_mul, Rat.intCast_lt_intCast,
      Int.ediv_lt_iff_lt_mul positive]
  have := key (a / b)
  have := key (a / b + 1)
  omega

theorem floor_div (a : Int) {b : Int} (nonzero : b ≠ 0) : ((a : Rat) / b).floor = a.fdiv b := by
  obtain positive | negative : 0 < b ∨ 0 < -b := by omega
  · rw [floor_div_of_pos a positive, Int.fdiv_eq_ediv_of_nonneg a (by omega)]
  · rw [← Int.neg_fdiv_neg, Int.fdiv_eq_ediv_of_nonneg _ (by omega), ← floor_div_of_pos _ negative]
    congr 1
    simp only [Rat.intCast_neg]
    grind

namespace Value

@[simp] theorem ofRat_intCast (n : Int) : ofRat n = int n := by simp [ofRat]

mutual
theorem order_eq_iff : ∀ a b : Value, order a b = .eq ↔ a = b
  | list ⟨as⟩, list ⟨bs⟩ => by simp [order, orderLists_eq_iff as bs]
  | list ⟨_⟩, int _ | list ⟨_⟩, frac _ _ | list ⟨_⟩, bool _ => by simp [order, kind]
  | int _, b | frac _ _, b | bool _, b => by
    cases b <;> simp [order, kind, compareOfLessAndEq] <;> grind

theorem orderLists_eq_iff : ∀ as bs : List Value, orderLists as bs = .eq ↔ as = bs
  | [], [] | [], _ :: _ | _ :: _, [] => by simp [orderLists]
  | a :: as, b :: bs => by
    have := order_eq_iff a b
    have := orderLists_eq_iff as bs
    rw [orderLists]
    split <;> simp_all
end

@[simp] theorem compare_eq (a b : Value) : compare a b = order a b := by
  induction a, b using compare.induct
    (motive2 := fun as bs i =>
      compareFrom as bs i = orderLists (as.toList.drop i) (bs.toList.drop i)) with
  | case1 as bs ih => rw [compare, ih]; simp [order]
  | case2 a b other => rw [compare]; exact other
  | _ as bs i =>
    have drop (items : Array Value) : items.toList.drop i =
        if h : i < items.size then items[i] :: items.toList.drop (i + 1) else [] := by
      split
      · exact List.drop_eq_getElem_cons _
      · exact List.drop_eq_nil_of_le (Nat.le_of_not_lt ‹_›)
    rw [compareFrom, drop as, drop bs]
    grind [orderLists]

@[simp] theorem compare?_eq (a b : Value) : compare? a b = order? a b := by simp [compare?, order?]

theorem order_int_isLT (a b : Int) : (order (int a) (int b)).isLT = decide (a < b) := by
  simp only [order, compareOfLessAndEq]; grind [Ordering.isLT]

theorem order_int_isLE (a b : Int) : (order (int a) (int b)).isLE = decide (a ≤ b) := by
  simp only [order, compareOfLessAndEq]; grind [Ordering.isLE]

end Value
end MathCheck
