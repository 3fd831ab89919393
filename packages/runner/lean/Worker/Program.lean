import Worker.Program.Admit
import Worker.Wire

/-!
Runs one submitted program, and proves what its `f` gives at 0, 1, … This process is never told what
`f` should give. The first request is the number of values, the most bits in one, and the seconds of
processor time. The second is the program.
-/

namespace Worker.Program
open Lean

/-- The processor time of all this process's threads, in microseconds. -/
@[extern "clock"] opaque processorTime : BaseIO USize

/-- Proves `toString (List.map f (List.range count)) = text`, and gives that text. -/
unsafe def proveValues (count bits : Nat) : MetaM (Except Failure String) := do
  let nat := mkConst ``Nat
  let indices := mkApp (mkConst ``List.range) (mkNatLit count)
  let term := mkApp4 (mkConst ``List.map [0, 0]) nat nat (mkConst `f) indices
  let values ← Meta.evalExpr (List Nat) (mkApp (mkConst ``List [0]) nat) term
  if values.any (·.log2 ≥ bits) then
    return .error { cause := "exhausted", detail := s!"a value has more than {bits} bits" }
  let text := toString values
  let claim ← Meta.mkEq (← Meta.mkAppM ``toString #[term]) (mkStrLit text)
  let decision ← Meta.mkDecide claim
  let .success confirmed ← Meta.nativeEqTrue `native_decide decision
    | throwError "The second run of f disagrees with the first."
  let name ← mkFreshUserName `values
  let value := mkApp3 (mkConst ``of_decide_eq_true) claim decision.appArg! confirmed
  addDecl <| .thmDecl { name, levelParams := [], type := claim, value }
  discard <| auditedStatement name
  return .ok text

unsafe def judge (env : Environment) (count bits : Nat) (source : String) : Judging String := do
  ExceptT.mk (runMeta (← admit env source) (proveValues count bits))

def outOfTime (seconds : Nat) : Judging String := do
  let limit := (← processorTime).toNat + seconds * 1000000
  while (← processorTime).toNat < limit do IO.sleep 20
  throw { cause := "exhausted", detail := s!"the program used up its {seconds} s of CPU time" }

unsafe def serve (wire : Wire) (env : Environment) : IO Unit := do
  let [some count, some bits, some seconds] := ((← wire.receive).splitOn " ").map (·.toNat?)
    | throw <| .userError "Expected a count, bits and seconds."
  -- After this, a death is blamed on the program. So first see that a sound one would get through.
  let .ok "[0, 1]" ← (judge env 2 2 "def f (n : Nat) : Nat := n").run
    | throw <| .userError "The trial program failed."
  wire.reply "waiting"
  let source ← wire.receive
  let clock ← IO.asTask (outOfTime seconds).run .dedicated
  let work ← IO.asTask (judge env count bits source).run .dedicated
  match ← IO.ofExcept (← IO.waitAny [work, clock]) with
  | .ok values => wire.reply s!"result values {values}"
  | .error { cause, detail } =>
    wire.reply s!"result {cause} {(Json.str (detail.take 500).copy).compress}"
  -- The program may be running still.
  IO.Process.forceExit 0

end Worker.Program
