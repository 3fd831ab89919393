import MathCheck.Value

/-! `Value.order` without copying: its work is bounded by the smaller of the two values. -/

namespace MathCheck.Value

mutual
def compare : @& Value → @& Value → Ordering
  | list as, list bs => compareFrom as bs 0
  | a, b => order a b
termination_by a => (sizeOf a, 0)

def compareFrom (as bs : @& Array Value) (i : Nat) : Ordering :=
  if left : i < as.size then
    if right : i < bs.size then
      match compare as[i] bs[i] with
      | .eq => compareFrom as bs (i + 1)
      | unequal => unequal
    else .gt
  else if i < bs.size then .lt else .eq
termination_by (sizeOf as, as.size - i)
decreasing_by
  · exact .left _ _ (Array.sizeOf_getElem ..)
  · exact .right _ (by omega)
end

@[inline] def compare? (a b : Value) : Option Ordering :=
  if a.kind = b.kind then some (compare a b) else none

end MathCheck.Value
