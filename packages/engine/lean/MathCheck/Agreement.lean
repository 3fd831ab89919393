import MathCheck.Batch
import MathCheck.Proofs.FastLoops

/-! The theorems that every verdict rests on. -/

namespace MathCheck

/-- Unless it ends `exhausted`, the procedure gives the formula's meaning. -/
theorem Formula.run_agrees (bits : Nat) (formula : Formula) (env : Env) (fuel : Nat) :
    (formula.run bits env fuel).Agrees (formula.meaning env) := by
  induction formula generalizing env fuel with
  | constant value => exact .spend fun _ => rfl
  | var index =>
    rw [run, meaning]
    cases env[index]?
    · rfl
    · exact .spend fun _ => rfl
  | unary operator _ operand => exact .andThen (operand ..) fun _ _ => operator.run_agrees ..
  | binary operator _ _ left right =>
    exact .andThen (left ..) fun _ _ => .andThen (right ..) fun _ _ => operator.run_agrees ..
  | powerModulo _ _ _ base exponent modulus =>
    exact .andThen (base ..) fun _ _ => .andThen (exponent ..) fun _ _ =>
      .andThen (modulus ..) fun _ _ => runPowerModulo_agrees ..
  | ite _ _ _ condition whenTrue whenFalse =>
    refine .andThen (condition ..) fun _ _ => .given fun holds => .spend fun _ => ?_
    cases holds
    · apply whenFalse
    · apply whenTrue
  | letIn _ _ value body => exact .andThen (value ..) fun _ _ => .spend fun _ => body ..
  | loop reducer _ _ _ start stop body =>
    exact .andThen (start ..) fun _ _ => .given fun _ => .andThen (stop ..) fun _ _ =>
      .given fun _ => .spend fun _ => Fast.runLoop_agrees fun x => body (.int x :: env)
  | fold _ _ _ _ start stop initial body =>
    refine .andThen (start ..) fun _ _ => .given fun a => .andThen (stop ..) fun _ _ =>
      .given fun b => .andThen (initial ..) fun _ _ => .spend fun _ => ?_
    rw [range_eq_upFrom]
    exact runFold_agrees (fun total x => body (.int x :: total :: env)) ..

theorem Step.run_agrees (bits part steps i env fuel) :
    Step.run bits part steps i env fuel = Step.meaning part steps i env ∨
      ∃ step, Step.run bits part steps i env fuel = .error (.stopped part step .exhausted) := by
  induction steps generalizing i env fuel with
  | nil => exact .inl rfl
  | cons step rest ih =>
    rcases step with formula | formula <;>
    · have agrees := formula.run_agrees bits env fuel
      rw [run, meaning]
      generalize formula.run bits env fuel = result at agrees
      rcases result with ⟨_ | _ | (_ | _) | _, _⟩ | _ | _ <;> simp_all [Result.Agrees]

namespace Obligation

theorem run_agrees (obligation : Obligation) (answer : List Value) :
    obligation.run answer = obligation.meaning answer ∨
      ∃ part step, obligation.run answer = .stopped part step .exhausted := by
  unfold run runAnswer runTask meaning
  obtain same | ⟨_, gaveUp⟩ :=
    Step.run_agrees obligation.budget.bits .task obligation.task 0 [] obligation.budget.taskSteps
  · rw [same]
    rcases Step.meaning .task obligation.task 0 [] with _ | env
    · exact .inl rfl
    · obtain same | ⟨_, gaveUp⟩ := Step.run_agrees obligation.budget.bits .answer
        obligation.answer 0 (answer.reverse ++ env) obligation.budget.answerSteps
      · simp only [same]; exact .inl rfl
      · simp [gaveUp]
  · simp [gaveUp]

/-- Whatever outcome the procedure gives is established. -/
theorem establishes_of_run {obligation : Obligation} {answer : List Value} {outcome : Outcome}
    (ran : obligation.run answer = outcome) : obligation.Establishes answer outcome := by
  have agrees := obligation.run_agrees answer
  rcases outcome with _ | ⟨_, _, _ | _ | _⟩ <;> simp_all [Establishes, Accepts]

end Obligation

namespace Batch

theorem judge_justified (job : String) : LineJustified job (judge job) := by
  unfold LineJustified judge
  rcases Job.decode job with _ | ⟨obligation, answers⟩
  · rfl
  · exact ⟨obligation.run, rfl, fun _ _ => Obligation.establishes_of_run rfl⟩

/-- If the procedure reproduces the claims, every one of them is established. -/
theorem sound (jobs claims : String) : confirms jobs claims = true → Justified jobs claims := by
  intro confirmed
  rw [Justified, ← eq_of_beq confirmed]
  refine ⟨by simp, ?_⟩
  induction lines jobs with
  | nil => simp
  | cons job rest ih => exact List.forall_mem_cons.2 ⟨judge_justified job, ih⟩

end Batch
end MathCheck
