import MathCheck.Formula

/-!
# What each operator costs

A step is about ten nanoseconds. Memory is paid for in steps too, so one budget bounds both.
Costs decide only when the procedure gives up: no theorem depends on them.
-/

namespace MathCheck.Cost

/-- Steps for one cell of a list. -/
@[inline] def cell : Nat := 8

/-- Steps for one 64-bit word of a big result. -/
@[inline] def word : Nat := 4

/-- Lists nested more deeply are not compared, which bounds the recursion. -/
def nesting : Nat := 2048

/-- Whether Lean's runtime holds the integer without allocating. -/
@[inline] def isSmall (n : Int) : Bool := -2147483648 < n && n < 2147483647

/-- At least the 64-bit words that the integer allocates. -/
def words (n : @& Int) : Nat :=
  if isSmall n then 0
  -- Comparing is quicker than `natAbs`, which copies.
  else if -(2 ^ 127) < n && n < 2 ^ 127 then 2
  else n.natAbs.log2 / 64 + 1

def numberWords : @& Value → Nat
  | .int n => words n
  | .frac q _ => words q.num + words q.den + 2
  | _ => 0

/-- The floor of the base-2 logarithm of the larger of numerator and denominator. -/
def magnitude : @& Value → Nat
  | .int n => n.natAbs.log2
  | .frac q _ => max q.num.natAbs.log2 q.den.log2
  | _ => 0

/--
Takes the cost of reading the whole value from `fuel`. Lists can share their parts and so be far
larger than the memory they fill, so the walk ends when `fuel` reaches 0.
-/
def afterReading : (depth : Nat) → @& Value → (fuel : Nat) → Nat
  | 0, _, _ => 0
  | depth + 1, .list items, fuel =>
    if fuel ≤ items.size then 0
    else items.foldl (init := fuel - cell) fun fuel item =>
      if fuel = 0 then 0 else afterReading depth item fuel
  | _, .int n, fuel => fuel - (2 + words n)
  | _, value, fuel => let w := numberWords value; fuel - (1 + 4 * w + w * w / 16)

/-- The cost of reading the whole value: more than `fuel` if that is not enough. -/
def reading (value : @& Value) (fuel : Nat) : Nat :=
  fuel + 1 - afterReading nesting value (fuel + 1)

/-- Multiplying or dividing integers of these many words. -/
@[inline] def product (a b : Nat) : Nat := a + b + a * b / 16

/-- A greatest common divisor, and so any arithmetic on fractions. -/
@[inline] def reduction (a b : Nat) : Nat := 24 + 4 * (a + b) + 32 * min a b + a * b / 4

@[inline] private def natural (value : Value) : Nat := value.nat?.getD 0

/-- A result known to pass `bits` costs more than `fuel`, and so is never computed. -/
def unary (bits fuel : Nat) (operator : Unary) (a : @& Value) : Nat :=
  let w := numberWords a
  match operator with
  | .negate | .abs | .denominator | .not | .length | .isPrime => w
  | .floor | .ceil => product w w
  | .isqrt => 8 + (w.log2 + 6) * (8 * w + w * w / 32)
  | .factorial =>
    let n := natural a
    if n * (n.log2 - 2) > bits then fuel + 1 else n + (n - 20) * (8 + n * n.log2 / 512)
  | .digits => (magnitude a * 31 / 100 + 1) * (cell + 2 * min w 8 + w / 2)
  | .sorted =>
    let n := (a.list?.map Array.size).getD 0
    cell * n + (n.log2 + 1) * (reading a fuel + n)
  | .singleton => cell

def binary (bits fuel : Nat) (operator : Binary) (a b : @& Value) : Nat :=
  let wa := numberWords a
  let wb := numberWords b
  let integers := a.int?.isSome && b.int?.isSome
  match operator with
  | .add | .subtract => if integers then wa + wb else reduction wa wb
  | .multiply | .floorDivide => if integers then product wa wb else reduction wa wb
  | .modulo => if integers then product wa wb else 3 * reduction (wa + wb) wb
  | .divide | .gcd | .lcm => reduction wa wb
  | .power =>
    let e := natural b
    let least := magnitude a * e
    -- The runtime aborts on an exponent past 2 ^ 24.
    if least > bits || (least > 0 && e ≥ 2 ^ 24) then fuel + 1
    else (if integers && e ≤ 3 then 1 else 12) + wa + wb + product (least / 32) (least / 64)
  | .choose =>
    let n := natural a
    let k := min (natural b) (n - natural b)
    let ratio := (n / k).log2
    if k * ratio > bits then fuel + 1
    else
      let w := k * (ratio + 3) / 64
      product wa wb + k * (2 + 8 * min w 2 + product w wa)
  | .equal | .notEqual | .less | .lessOrEqual | .minimum | .maximum =>
    reading a fuel + reading b fuel
  | .index => wb
  | .append => cell * ((a.list?.map Array.size).getD 0 + (b.list?.map Array.size).getD 0)

def powerModulo (base exponent modulus : @& Value) : Nat :=
  let w := numberWords modulus
  product (numberWords base) w
    + (magnitude exponent + 1) * (24 + 4 * product w w + numberWords exponent)

/-- One trial division of `n`, beyond the one step that any costs. -/
def trial (n : Nat) : Nat := if n.log2 < 63 then 0 else 12 + n.log2 / 128

/-- One turn of a loop, whose counter may be a big number. -/
def turn (start stop : @& Int) : Nat := 1 + word * max (words start) (words stop)

/-- Compiling this many nodes to machine words. -/
def compiling (nodes : Nat) : Nat := 24 * nodes

end MathCheck.Cost
