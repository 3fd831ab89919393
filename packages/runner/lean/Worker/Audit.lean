import Lean

/-! What counts as proved. A failed proof still leaves its name behind, and `sorry` is no error. -/

namespace Worker
open Lean

/-- Time is the host's to limit. Checking in step means that a failure is thrown where it happens. -/
def options : Options :=
  Elab.async.set (maxHeartbeats.set (maxRecDepth.set {} 100000) 0) false

def runMeta (env : Environment) (action : MetaM α) : IO α := do
  let context : Core.Context := { fileName := "<worker>", fileMap := default, options }
  return (← action.toIO context { env }).1

def standardAxioms : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- Whether `name` is what `native_decide` adds: an axiom, new here, that some Boolean is true. -/
def isNativeAxiom (env : Environment) (name : Name) : Bool :=
  match env.checked.get.find? name with
  | some (.axiomInfo info) =>
    !env.isImportedConst name && name.components.contains `_native
      && info.type.eq?.any fun (_, _, right) => right.isConstOf ``Bool.true
  | _ => false

/--
The statement of `name`, provided that the kernel accepted it as a theorem, and that it rests on the
standard axioms and one `native_decide` alone.
-/
def auditedStatement (name : Name) : CoreM Expr := do
  let env ← getEnv
  let some (.thmInfo info) := env.checked.get.find? name | throwError "{name} is not a theorem."
  let extra := (← collectAxioms name).filter (!standardAxioms.contains ·)
  unless extra.size == 1 && extra.all (isNativeAxiom env) do
    throwError "Expected {name} to rest on one native_decide, got the axioms {extra}."
  return info.type

end Worker
