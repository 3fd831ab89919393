import Worker.Audit

/-!
Compiles a submitted program, and checks again what the host's allow-list is meant to ensure, now on
Lean's own syntax trees and on the elaborated definitions. Nothing of the program has run by the end.
-/

namespace Worker.Program
open Lean Elab

/-- The program's fault: a cause that the host knows, and a sentence. -/
structure Failure where
  cause : String
  detail : String

abbrev Judging := ExceptT Failure IO

def isDefinition (command : Syntax) : Bool :=
  command.isOfKind ``Parser.Command.declaration
    && [``Parser.Command.definition, ``Parser.Command.abbrev].contains command[1].getKind
    && (command.find? (·.isOfKind ``Parser.Term.attributes)).isNone

def isAdmitted (command : Syntax) : Bool :=
  isDefinition command
    || command.isOfKind ``Parser.Command.mutual && command[1].getArgs.all isDefinition

def failOnError (messages : MessageLog) : Judging Unit := do
  let some error := messages.toList.find? (·.severity == .error) | return
  let outOfBudget := error.data.hasTag fun tag =>
    [`runtime.maxHeartbeats, `runtime.maxRecDepth].any (·.isSuffixOf tag)
  let detail := s!"line {error.pos.line}, column {error.pos.column + 1}: {← error.data.toString}"
  throw { cause := if outOfBudget then "exhausted" else "uncompilable", detail }

/-- A definition cannot change the syntax, so all can be parsed before any is elaborated. -/
def checkCommands (env : Environment) (input : Parser.InputContext) : Judging Unit := do
  let mut state : Parser.ModuleParserState := {}
  repeat
    let (command, next, messages) := Parser.parseCommand input { env, options := {} } state {}
    failOnError messages
    if command.isOfKind ``Parser.Command.eoi then break
    unless isAdmitted command do
      throw { cause := "forbidden", detail := "expected nothing but plain definitions" }
    state := next

/-- Libraries whose native code only computes: numbers, lists, text and what those are made of. -/
def pureLibraries : List Name :=
  [`Nat, `Int, `List, `Array, `String, `Char, `ByteArray, `BitVec, `UInt8, `UInt32, `UInt64, `USize]

/-- A panic ends the process. The last two are how the prelude runs through a range such as `0...n`. -/
def pureFunctions : List Name :=
  [`panicCore, `strictOr, `strictAnd, `Std.Internal.idOpaque, `WellFounded.opaqueFix]

/-- Where the search for native code need not go on. -/
def isPure (name : Name) : Bool :=
  pureLibraries.contains name.getRoot || pureFunctions.contains name

def isPrimitive (env : Environment) (info : ConstantInfo) : Bool :=
  info matches .opaqueInfo _ || isExtern env info.name

/-- The first thing that `name` could run and may not: an opaque or native function of another library. -/
partial def findPrimitive (env : Environment) (name : Name) : StateM NameSet (Option Name) := do
  if (← get).contains name then return none
  modify (·.insert name)
  let some info := env.find? name | return none
  if env.isImportedConst name && isPure (privateToUserName name) then return none
  if isPrimitive env info then return some name
  let .defnInfo { value, .. } := info | return none
  value.getUsedConstants.findSomeM? (findPrimitive env)

/-- What is wrong with `f`, if anything. -/
def auditDefinition : MetaM (Option Failure) := do
  let env ← getEnv
  let forbidden (detail : String) := some { cause := "forbidden", detail : Failure }
  let mistyped := some { cause := "mistyped", detail := "expected f to have the type Nat → Nat" }
  let some info := env.checked.get.find? `f | return mistyped
  let .defnInfo { safety := .safe, levelParams := [], type, .. } := info
    | return forbidden "expected f to be a safe and total definition"
  unless ← Meta.isDefEq type (← mkArrow (mkConst ``Nat) (mkConst ``Nat)) do return mistyped
  if let some name := (← collectAxioms `f).find? (!standardAxioms.contains ·) then
    return forbidden s!"f rests on the axiom {name}"
  -- A recursive definition runs as a second one, which `f` does not mention.
  let own := env.checked.get.constants.map₂.toList.map (·.1)
  return ((own.findSomeM? (findPrimitive env)).run' {}).run.bind fun name =>
    forbidden s!"the program uses {name}, which is not a total function on numbers or lists"

/-- `env` with the program's definitions. Lean's default limits hold, as they will in a replay. -/
def admit (env : Environment) (source : String) : Judging Environment := do
  let input := Parser.mkInputContext source "program"
  checkCommands env input
  let start := Command.mkState env {} (Elab.async.set {} false)
  let state := (← IO.processCommands input {} start).commandState
  failOnError state.messages
  if let some failure ← ExceptT.lift (runMeta state.env auditDefinition) then throw failure
  return state.env

end Worker.Program
