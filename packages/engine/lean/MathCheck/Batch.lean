import MathCheck.Job
import MathCheck.Judge

/-! What the workers call: jobs in, one line of outcomes for each, and a theorem for them all. -/

namespace MathCheck

/-- `A` for accepted. Otherwise the part, the step and the cause, as in `a2f`. -/
def Outcome.render : Outcome → String
  | .accepted => "A"
  | .stopped part step cause =>
    (match part with | .task => "t" | .answer => "a") ++ toString step
      ++ (match cause with | .false => "f" | .undefined => "u" | .exhausted => "x")

namespace Batch

def renderLine (outcomes : List Outcome) : String :=
  " ".intercalate (outcomes.map Outcome.render)

def lines (text : String) : List String := (text.split '\n').toStringList

def judgeOne (obligation : Obligation) (answer : List Value) : String :=
  (obligation.run answer).render

/-- One outcome for each candidate, or `!` if the text is not a job. The task's steps run once. -/
def judge (job : String) : String :=
  match Job.decode job with
  | none => "!"
  | some ⟨obligation, answers⟩ =>
    let task := obligation.runTask
    renderLine (answers.map (obligation.runAnswer task))

def confirms (jobs claims : String) : Bool :=
  (lines jobs).map judge == lines claims

/-- The claim lists, for each of the job's candidates, an outcome that is established. -/
def LineJustified (job claim : String) : Prop :=
  match Job.decode job with
  | none => claim = "!"
  | some ⟨obligation, answers⟩ =>
    ∃ outcome : List Value → Outcome, claim = renderLine (answers.map outcome) ∧
      ∀ answer ∈ answers, obligation.Establishes answer (outcome answer)

def Justified (jobs claims : String) : Prop :=
  (lines jobs).length = (lines claims).length ∧
    ∀ pair ∈ (lines jobs).zip (lines claims), LineJustified pair.1 pair.2

end Batch
end MathCheck
