import MathCheck
import Worker.Audit
import Worker.Wire

/-!
The one-shot backend: one readable Lean file in two requests. The first defines `obligation` and
`answer`, and is answered with their outcome. The second is the theorem that claims that outcome.
-/

namespace Worker
open Lean Elab MathCheck

def elaborate (input : Parser.InputContext) (start : Parser.ModuleParserState)
    (state : Command.State) : IO Command.State := do
  let state := (← IO.processCommands input start state).commandState
  if let some error := state.messages.toList.find? (·.severity == .error) then
    throw <| .userError (← error.toString)
  return state

unsafe def evalString (term : Expr) : MetaM String :=
  Meta.evalExpr String (mkConst ``String) term

def ofDefinitions (name : Name) : Expr :=
  mkApp2 (mkConst name) (mkConst `obligation) (mkConst `answer)

/-- Throws unless the theorem `verdict` states that the outcome written `token` is established. -/
unsafe def auditVerdict (token : String) : MetaM Unit := do
  let .app claim outcome := (← auditedStatement `verdict).consumeMData
    | throwError "The verdict states no outcome."
  unless claim == ofDefinitions ``Obligation.Establishes do
    throwError "The verdict is not about the obligation and the answer."
  let stated ← evalString (mkApp (mkConst ``Outcome.render) outcome)
  unless stated == token do throwError "Expected a verdict of {token}, got one of {stated}."

/-- The file's header is skipped, since `env` has imported the library already. -/
unsafe def serveOnce (wire : Wire) (env : Environment) : IO Unit := do
  let definitions := Parser.mkInputContext (← wire.receive) "definitions"
  let (_, afterHeader, messages) ← Parser.parseHeader definitions
  let state ← elaborate definitions afterHeader (Command.mkState env messages options)
  let token ← runMeta state.env (evalString (ofDefinitions ``Batch.judgeOne))
  wire.reply s!"outcome {token}"
  let state ← elaborate (Parser.mkInputContext (← wire.receive) "theorem") {} state
  runMeta state.env (auditVerdict token)
  wire.reply s!"proved {token}"

end Worker
