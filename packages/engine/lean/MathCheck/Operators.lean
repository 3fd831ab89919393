import MathCheck.Arithmetic
import MathCheck.Cost
import MathCheck.Order

/-! The operators as the procedure runs them: pay, compute, then check the result's size. -/

namespace MathCheck
open Result (given spend)

/-- Yields a value, unless it is a number of more than `bits` bits. -/
def capped (bits : Nat) (value : Value) (fuel : Nat) : Result :=
  let w := Cost.numberWords value
  if 64 * w + 32 ≤ bits || Cost.magnitude value < bits then
    spend (Cost.word * w) fuel (.value value)
  else .exhausted

@[inline] def cappedInt (bits : Nat) (n : Int) (fuel : Nat) : Result :=
  if Cost.isSmall n && 32 ≤ bits then .value (.int n) fuel else capped bits (.int n) fuel

/-- Primality is not here: `Unary.run` pays for it division by division. -/
def Unary.compute : Unary → Value → Option Value
  | .negate, .int n => some (.int (-n))
  | .negate, a => do return .ofRat (-(← a.rat?))
  | .abs, .int n => some (.int (if 0 ≤ n then n else -n))
  | .abs, a => do return .ofRat (← a.rat?).abs
  | .floor, a => do return .int (← a.rat?).floor
  | .ceil, a => do return .int (← a.rat?).ceil
  | .denominator, a => do return .ofNat (← a.rat?).den
  | .isqrt, a => do return .ofNat (← a.nat?).sqrt
  | .factorial, a => do return .ofNat (Arithmetic.factorial 1 (← a.nat?))
  | .isPrime, _ => none
  | .digits, a => do return .list (Arithmetic.digits (← a.nat?) []).toArray
  | .not, a => do return .bool (!(← a.bool?))
  | .length, a => do return .ofNat (← a.list?).size
  | .sorted, a => do
    let items := (← a.list?).toList
    if items.all (·.kind == (items.headD a).kind) then
      return .list (items.mergeSort fun x y => (x.compare y).isLE).toArray
    else none
  | .singleton, a => some (.list #[a])

def Unary.run (bits : Nat) (operator : Unary) (a : Value) (fuel : Nat) : Result :=
  spend (Cost.unary bits fuel operator a + 1) fuel fun fuel =>
    match operator with
    | .isPrime => given a.int? fun n => Arithmetic.isPrime n.toNat (Cost.trial n.toNat) fuel
    | operator => given (operator.compute a) (capped bits · fuel)

/-- Applies `onIntegers` where it can, since rationals are slower. -/
@[inline] def arithmetic (onIntegers : Int → Int → Option Value)
    (onRationals : Rat → Rat → Option Value) : Value → Value → Option Value
  | .int x, .int y => onIntegers x y
  | a, b => do onRationals (← a.rat?) (← b.rat?)

def Binary.compute (operator : Binary) (a b : Value) : Option Value :=
  match operator with
  | .add => arithmetic (fun x y => some (.int (x + y))) (fun x y => some (.ofRat (x + y))) a b
  | .subtract => arithmetic (fun x y => some (.int (x - y))) (fun x y => some (.ofRat (x - y))) a b
  | .multiply => arithmetic (fun x y => some (.int (x * y))) (fun x y => some (.ofRat (x * y))) a b
  | .divide => do
    let x ← a.rat?
    let y ← b.rat?
    if y = 0 then none else return .ofRat (x / y)
  | .floorDivide =>
    arithmetic (fun x y => if y = 0 then none else some (.int (Arithmetic.floorDivide x y)))
      (fun x y => if y = 0 then none else some (.int (x / y).floor)) a b
  | .modulo =>
    arithmetic (fun x y => if y = 0 then none else some (.int (Arithmetic.floorModulo x y)))
      (fun x y => if y = 0 then none else some (.ofRat (x - y * (x / y).floor))) a b
  | .power =>
    match a with
    | .int x => do return .int (Arithmetic.power x (← b.nat?))
    | a => do return .ofRat ((← a.rat?) ^ (← b.nat?))
  | .gcd => do return .ofNat (Int.gcd (← a.int?) (← b.int?))
  | .lcm => do return .ofNat (Int.lcm (← a.int?) (← b.int?))
  | .choose => do return .ofNat (Arithmetic.binomial (← a.nat?) (← b.nat?))
  | .equal => some (.bool (a.compare b).isEq)
  | .notEqual => some (.bool (!(a.compare b).isEq))
  | .less => do return .bool (← a.compare? b).isLT
  | .lessOrEqual => do return .bool (← a.compare? b).isLE
  | .minimum => do return if (← a.compare? b).isLE then a else b
  | .maximum => do return if (← a.compare? b).isLE then b else a
  | .index => do (← a.list?)[← b.nat?]?
  | .append => do return .list ((← a.list?) ++ (← b.list?))

def Binary.runAny (bits : Nat) (operator : Binary) (a b : Value) (fuel : Nat) : Result :=
  spend (Cost.binary bits fuel operator a b + 1) fuel fun fuel =>
    given (operator.compute a b) (capped bits · fuel)

/-- The commonest operators on small integers cost one step, and skip the reckoning of it. -/
def Binary.run (bits : Nat) (operator : Binary) (a b : Value) (fuel : Nat) : Result :=
  match a, b with
  | .int x, .int y =>
    if Cost.isSmall x && Cost.isSmall y && 0 < fuel then
      match operator with
      | .add => cappedInt bits (x + y) (fuel - 1)
      | .subtract => cappedInt bits (x - y) (fuel - 1)
      | .multiply => cappedInt bits (x * y) (fuel - 1)
      | .floorDivide =>
        if y = 0 then .undefined else cappedInt bits (Arithmetic.floorDivide x y) (fuel - 1)
      | .modulo =>
        if y = 0 then .undefined else cappedInt bits (Arithmetic.floorModulo x y) (fuel - 1)
      | .equal => .value (.bool (x = y)) (fuel - 1)
      | .notEqual => .value (.bool (x ≠ y)) (fuel - 1)
      | .less => .value (.bool (x < y)) (fuel - 1)
      | .lessOrEqual => .value (.bool (x ≤ y)) (fuel - 1)
      | operator => operator.runAny bits a b fuel
    else operator.runAny bits a b fuel
  | _, _ => operator.runAny bits a b fuel

def runPowerModulo (bits : Nat) (base exponent modulus : Value) (fuel : Nat) : Result :=
  given base.int? fun a =>
  given exponent.nat? fun e =>
  given modulus.int? fun m =>
    if m = 0 then .undefined
    else spend (Cost.powerModulo base exponent modulus) fuel fun fuel =>
      capped bits (.int (Arithmetic.powerModulo m 1 (Arithmetic.floorModulo a m) e)) fuel

/-- The item that `pick` prefers among `best` and the list, as a list of one item. -/
def runExtreme (bits : Nat) (pick : Binary) (best : Value) : List Value → Nat → Result
  | [], fuel => .value (.list #[best]) fuel
  | item :: rest, fuel =>
    (pick.run bits best item fuel).andThen fun best fuel => runExtreme bits pick best rest fuel

/-- Pays only for the term's cells: the total has one owner, and so grows in place. -/
def Reducer.runCombine (bits : Nat) (reducer : Reducer) (total term : Value) (fuel : Nat) :
    Result :=
  match reducer with
  | .sum => Binary.add.run bits total term fuel
  | .all => given total.bool? fun a => given term.bool? fun b => .value (.bool (a && b)) fuel
  | .any => given total.bool? fun a => given term.bool? fun b => .value (.bool (a || b)) fuel
  | .concat => joined fun items => .value (.list items)
  | .least => joined (keep .minimum)
  | .greatest => joined (keep .maximum)
where
  @[inline] joined (next : Array Value → Nat → Result) : Result :=
    given total.list? fun as => given term.list? fun bs =>
      spend (Cost.cell * bs.size) fuel fun fuel => next (as ++ bs) fuel
  keep (pick : Binary) (items : Array Value) (fuel : Nat) : Result :=
    match items.toList with
    | [] => .value (.list #[]) fuel
    | first :: rest => runExtreme bits pick first rest fuel

end MathCheck
