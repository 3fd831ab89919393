import MathCheck.Meaning

/-! What it means for an answer to meet an obligation. -/

namespace MathCheck

inductive Step where
  /-- Binds the formula's value for the later steps. -/
  | define (formula : Formula)
  /-- Stops unless the formula is true. -/
  | require (formula : Formula)

/-- What the procedure may spend. It has no part in the meaning. -/
structure Budget where
  bits : Nat
  taskSteps : Nat
  answerSteps : Nat

/-- The `task` steps come first. Then the answer's values are bound, for the `answer` steps. -/
structure Obligation where
  task : List Step
  answer : List Step
  budget : Budget

inductive Part where
  | task | answer
  deriving DecidableEq

inductive Cause where
  | false | undefined | exhausted
  deriving DecidableEq

inductive Outcome where
  | accepted
  | stopped (part : Part) (step : Nat) (cause : Cause)
  deriving DecidableEq

/-- The variables after the steps, numbered from `i`, or where and why they stop. -/
noncomputable def Step.meaning (part : Part) : List Step → (i : Nat) → Env → Except Outcome Env
  | [], _, env => .ok env
  | .define formula :: rest, i, env =>
    match formula.meaning env with
    | some value => meaning part rest (i + 1) (value :: env)
    | none => .error (.stopped part i .undefined)
  | .require formula :: rest, i, env =>
    match formula.meaning env with
    | some (.bool true) => meaning part rest (i + 1) env
    | some (.bool false) => .error (.stopped part i .false)
    | _ => .error (.stopped part i .undefined)

noncomputable def Obligation.meaning (obligation : Obligation) (answer : List Value) : Outcome :=
  match Step.meaning .task obligation.task 0 [] with
  | .error stop => stop
  | .ok env =>
    match Step.meaning .answer obligation.answer 0 (answer.reverse ++ env) with
    | .error stop => stop
    | .ok _ => .accepted

/-- Every definition has a value, and every requirement is true. -/
def Obligation.Accepts (obligation : Obligation) (answer : List Value) : Prop :=
  obligation.meaning answer = .accepted

end MathCheck
