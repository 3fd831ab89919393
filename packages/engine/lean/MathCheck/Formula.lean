import MathCheck.Value

/-! The syntax of the core language. `MathCheck.Meaning` says what it means. -/

namespace MathCheck

inductive Unary where
  | negate | abs | floor | ceil | denominator | isqrt | factorial | isPrime | digits
  | not | length | sorted | singleton

inductive Binary where
  | add | subtract | multiply | divide | floorDivide | modulo | power | gcd | lcm | choose
  | equal | notEqual | less | lessOrEqual | minimum | maximum | index | append

inductive Reducer where
  | sum | all | any | concat | least | greatest

/-- A variable counts the bindings between it and its own: 0 is the innermost. -/
inductive Formula where
  | constant (value : Value)
  | var (index : Nat)
  | unary (operator : Unary) (operand : Formula)
  | binary (operator : Binary) (left right : Formula)
  | powerModulo (base exponent modulus : Formula)
  | ite (condition whenTrue whenFalse : Formula)
  | letIn (value body : Formula)
  /-- The body sees the counter as variable 0. -/
  | loop (reducer : Reducer) (start stop body : Formula)
  /-- The body sees the counter as variable 0 and the accumulator as variable 1. -/
  | fold (start stop initial body : Formula)

/-- The values of the variables, innermost first. -/
abbrev Env := List Value

end MathCheck
