import MathCheck.Data
import MathCheck.Obligation

/-!
# Writing obligations with names and mathematical notation

Each symbol is bound directly to one builder, so that elaboration has no overloading to search.
The builders are `noinline`, so that compiling a large formula stays linear.
-/

namespace MathCheck.Notation

/-- A formula, once told how many variables are bound around it. -/
structure Term where
  build : Nat → Formula

namespace Term

@[noinline] def constant (value : Value) : Term := ⟨fun _ => .constant value⟩

@[noinline] def natural (n : Nat) : Term := constant (.int n)

/-- The variable that has `level` bindings outside it. -/
@[noinline] def bound (level : Nat) : Term := ⟨fun depth => .var (depth - level - 1)⟩

@[noinline] def unary (operator : Unary) (a : Term) : Term :=
  ⟨fun depth => .unary operator (a.build depth)⟩

@[noinline] def binary (operator : Binary) (a b : Term) : Term :=
  ⟨fun depth => .binary operator (a.build depth) (b.build depth)⟩

@[noinline] def ite (c a b : Term) : Term :=
  ⟨fun depth => .ite (c.build depth) (a.build depth) (b.build depth)⟩

@[noinline] def and (a b : Term) : Term := ite a b (constant (.bool false))

@[noinline] def or (a b : Term) : Term := ite a (constant (.bool true)) b

@[noinline] def letIn (value : Term) (body : Term → Term) : Term :=
  ⟨fun depth => .letIn (value.build depth) ((body (bound depth)).build (depth + 1))⟩

@[noinline] def loop (reducer : Reducer) (start stop : Term) (body : Term → Term) : Term :=
  ⟨fun depth =>
    .loop reducer (start.build depth) (stop.build depth) ((body (bound depth)).build (depth + 1))⟩

end Term

instance : OfNat Term n := ⟨.natural n⟩
instance : Coe Bool Term := ⟨fun b => .constant (.bool b)⟩

/-- The one value that the text spells. Any other text is undefined. -/
@[noinline] def data (text : String) : Term :=
  match Data.readList ("[" ++ text ++ "]") with
  | some ⟨[value]⟩ => .constant value
  | _ => ⟨.var⟩

/-- The items of the list that the text spells. -/
@[noinline] def values (text : String) : List Value := ((Data.readList text).getD #[]).toList

@[noinline] def abs := Term.unary .abs
@[noinline] def floor := Term.unary .floor
@[noinline] def ceil := Term.unary .ceil
@[noinline] def denominator := Term.unary .denominator
@[noinline] def isqrt := Term.unary .isqrt
@[noinline] def factorial := Term.unary .factorial
@[noinline] def isPrime := Term.unary .isPrime
@[noinline] def digits := Term.unary .digits
@[noinline] def length := Term.unary .length
@[noinline] def sorted := Term.unary .sorted
@[noinline] def listOf := Term.unary .singleton
@[noinline] def gcd := Term.binary .gcd
@[noinline] def lcm := Term.binary .lcm
@[noinline] def choose := Term.binary .choose
@[noinline] def minimum := Term.binary .minimum
@[noinline] def maximum := Term.binary .maximum
@[noinline] def index := Term.binary .index

@[noinline] def powerModulo (a e m : Term) : Term :=
  ⟨fun depth => .powerModulo (a.build depth) (e.build depth) (m.build depth)⟩

/-- The body takes the accumulator, then the counter. -/
@[noinline] def fold (start stop initial : Term) (body : Term → Term → Term) : Term :=
  ⟨fun depth => .fold (start.build depth) (stop.build depth) (initial.build depth)
    ((body (.bound depth) (.bound (depth + 1))).build (depth + 2))⟩

/-- The steps up to the next `thenAnswer`, and those after it. -/
structure Script where
  build : Nat → List Step × List Step

/-- The label is for the reader. -/
@[noinline] def define (_label : String) (value : Term) (rest : Term → Script) : Script :=
  ⟨fun depth =>
    let (now, later) := (rest (.bound depth)).build (depth + 1)
    (.define (value.build depth) :: now, later)⟩

/-- The label tells the reader what is wrong when the condition is false. -/
@[noinline] def require (_label : String) (condition : Term) (rest : Script) : Script :=
  ⟨fun depth =>
    let (now, later) := rest.build depth
    (.require (condition.build depth) :: now, later)⟩

/-- Ends the task's steps. -/
@[noinline] def thenAnswer (rest : Script) : Script := ⟨fun depth => ([], (rest.build depth).1)⟩

/-- Names the answer's next value. These come straight after `thenAnswer`. -/
@[noinline] def submitted (rest : Term → Script) : Script :=
  ⟨fun depth => (rest (.bound depth)).build (depth + 1)⟩

@[noinline] def accept : Script := ⟨fun _ => ([], [])⟩

@[noinline] def within (budget : Budget) (script : Script) : Obligation :=
  let (task, answer) := script.build 0
  { task, answer, budget }

scoped infixr:80 (priority := high) " ^ " => Term.binary Binary.power
scoped prefix:75 (priority := high) "-" => Term.unary Unary.negate
scoped infixl:70 (priority := high) " * " => Term.binary Binary.multiply
scoped infixl:70 (priority := high) " / " => Term.binary Binary.divide
scoped infixl:70 (priority := high) " // " => Term.binary Binary.floorDivide
scoped infixl:70 (priority := high) " % " => Term.binary Binary.modulo
scoped infixl:65 (priority := high) " + " => Term.binary Binary.add
scoped infixl:65 (priority := high) " - " => Term.binary Binary.subtract
scoped infixl:65 (priority := high) " ++ " => Term.binary Binary.append
scoped infix:50 (priority := high) " = " => Term.binary Binary.equal
scoped infix:50 (priority := high) " ≠ " => Term.binary Binary.notEqual
scoped infix:50 (priority := high) " < " => Term.binary Binary.less
scoped infix:50 (priority := high) " ≤ " => Term.binary Binary.lessOrEqual
scoped notation:max (priority := high) "¬" a:40 => Term.unary Unary.not a
scoped infixr:35 (priority := high) " ∧ " => Term.and
scoped infixr:30 (priority := high) " ∨ " => Term.or

set_option quotPrecheck false

scoped notation:10 (priority := high) "if " c " then " a " else " b:10 => Term.ite c a b
scoped notation:10 "letting " x:max " := " v ", " body:10 => Term.letIn v fun x => body
scoped notation:10 "∑ " x:max " in " a " ..< " b ", " body:10 =>
  Term.loop Reducer.sum a b fun x => body
scoped notation:10 "∀ " x:max " in " a " ..< " b ", " body:10 =>
  Term.loop Reducer.all a b fun x => body
scoped notation:10 "∃ " x:max " in " a " ..< " b ", " body:10 =>
  Term.loop Reducer.any a b fun x => body
scoped notation:10 "joining " x:max " in " a " ..< " b ", " body:10 =>
  Term.loop Reducer.concat a b fun x => body
scoped notation:10 "leastOver " x:max " in " a " ..< " b ", " body:10 =>
  Term.loop Reducer.least a b fun x => body
scoped notation:10 "greatestOver " x:max " in " a " ..< " b ", " body:10 =>
  Term.loop Reducer.greatest a b fun x => body

end MathCheck.Notation
