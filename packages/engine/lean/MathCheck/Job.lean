import MathCheck.Data
import MathCheck.Obligation

/-!
# Decoding a job

A job is data: `[bits,taskSteps,answerSteps,arity,[step,…],[step,…],[candidate,…]]`.
A step is `[0,formula]` to define or `[1,formula]` to require, and a candidate is a list of `arity`
values. A formula that is not a list is that constant, `[index]` is a variable, and any other
starts with a code. `src/lean/encode.ts` writes this.
-/

namespace MathCheck

structure Job where
  obligation : Obligation
  answers : List (List Value)

namespace Job

/-- Deeper formulas are refused, which bounds the recursion of the procedure. -/
def maximumDepth : Nat := 4096

private def unaries : Array Unary :=
  #[.negate, .abs, .floor, .ceil, .isqrt, .factorial, .isPrime, .digits,
    .not, .length, .sorted, .singleton, .denominator]

private def binaries : Array Binary :=
  #[.add, .subtract, .multiply, .divide, .floorDivide, .modulo, .power, .gcd, .lcm, .choose,
    .equal, .notEqual, .less, .lessOrEqual, .minimum, .maximum, .index, .append]

private def reducers : Array Reducer := #[.sum, .all, .any, .concat, .least, .greatest]

/-- The number of parts and the code together name the construct. -/
private def formula : (depth : Nat) → @& Value → Option Formula
  | 0, _ => none
  | depth + 1, .list items => do
    let code ← (← items[0]?).nat?
    let part (i : Nat) := items[i]?.bind (formula depth)
    match items.size, code with
    | 1, index => return .var index
    | 2, 20 => return .constant (← items[1]?)
    | 2, code => return .unary (← unaries[code]?) (← part 1)
    | 3, 20 => return .letIn (← part 1) (← part 2)
    | 3, code => return .binary (← binaries[code]?) (← part 1) (← part 2)
    | 4, 20 => return .ite (← part 1) (← part 2) (← part 3)
    | 4, 21 => return .powerModulo (← part 1) (← part 2) (← part 3)
    | 4, code => return .loop (← reducers[code]?) (← part 1) (← part 2) (← part 3)
    | 5, 20 => return .fold (← part 1) (← part 2) (← part 3) (← part 4)
    | _, _ => none
  | _, value => some (.constant value)

private def step (data : Value) : Option Step := do
  let [kind, body] := (← data.list?).toList | none
  match ← kind.nat? with
  | 0 => return .define (← formula maximumDepth body)
  | 1 => return .require (← formula maximumDepth body)
  | _ => none

private def steps (data : Value) : Option (List Step) := do
  (← data.list?).toList.mapM step

private def candidate (arity : Nat) (data : Value) : Option (List Value) := do
  let values ← data.list?
  if values.size = arity then some values.toList else none

def decode (text : String) : Option Job := do
  let fields ← Data.readList text
  let [bits, taskSteps, answerSteps, arity, task, answer, candidates] := fields.toList | none
  let budget : Budget := ⟨← bits.nat?, ← taskSteps.nat?, ← answerSteps.nat?⟩
  let answers ← (← candidates.list?).toList.mapM (candidate (← arity.nat?))
  return { obligation := { task := ← steps task, answer := ← steps answer, budget }, answers }

end Job
end MathCheck
