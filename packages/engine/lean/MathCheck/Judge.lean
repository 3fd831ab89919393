import MathCheck.Obligation
import MathCheck.Procedure

/-! The procedure on whole obligations, and what each of its outcomes establishes. -/

namespace MathCheck

def Step.run (bits : Nat) (part : Part) : List Step → (i : Nat) → Env → Nat → Except Outcome Env
  | [], _, env, _ => .ok env
  | .define formula :: rest, i, env, fuel =>
    match formula.run bits env fuel with
    | .value value fuel => run bits part rest (i + 1) (value :: env) fuel
    | .undefined => .error (.stopped part i .undefined)
    | .exhausted => .error (.stopped part i .exhausted)
  | .require formula :: rest, i, env, fuel =>
    match formula.run bits env fuel with
    | .value (.bool true) fuel => run bits part rest (i + 1) env fuel
    | .value (.bool false) _ => .error (.stopped part i .false)
    | .exhausted => .error (.stopped part i .exhausted)
    | _ => .error (.stopped part i .undefined)

namespace Obligation

/-- The work that every candidate shares. -/
@[noinline] def runTask (obligation : Obligation) : Except Outcome Env :=
  Step.run obligation.budget.bits .task obligation.task 0 [] obligation.budget.taskSteps

def runAnswer (obligation : Obligation) (task : Except Outcome Env) (answer : List Value) :
    Outcome :=
  match task with
  | .error stop => stop
  | .ok env =>
    let { bits, answerSteps, .. } := obligation.budget
    match Step.run bits .answer obligation.answer 0 (answer.reverse ++ env) answerSteps with
    | .error stop => stop
    | .ok _ => .accepted

def run (obligation : Obligation) (answer : List Value) : Outcome :=
  obligation.runAnswer obligation.runTask answer

/--
The statement of a verdict. `exhausted` says only that the procedure gave up. Every other outcome
is a statement about the meaning alone.
-/
def Establishes (obligation : Obligation) (answer : List Value) : Outcome → Prop
  | .accepted => obligation.Accepts answer
  | .stopped part step .exhausted => obligation.run answer = .stopped part step .exhausted
  | .stopped part step cause => obligation.meaning answer = .stopped part step cause

theorem Establishes.not_accepts {obligation : Obligation} {answer part step cause}
    (verdict : obligation.Establishes answer (.stopped part step cause))
    (decided : cause ≠ .exhausted := by decide) : ¬ obligation.Accepts answer := by
  cases cause <;> simp_all [Establishes, Accepts]

end Obligation
end MathCheck
