import MathCheck
import Worker.Audit
import Worker.Wire

/-! The resident backend: each request is a batch of jobs, one to a line, and gets one theorem. -/

namespace Worker
open Lean MathCheck

/-- Proves `Batch.Justified jobs claims` as `native_decide` would, without parsing anything. -/
def proveBatch (jobs claims : String) : MetaM Unit := do
  let applied (name : Name) := mkApp2 (mkConst name) (mkStrLit jobs) (mkStrLit claims)
  let .success confirmed ← Meta.nativeEqTrue `native_decide (applied ``Batch.confirms)
    | throwError "The second pass over the batch disagrees with the first."
  addDecl <| .thmDecl {
    name := `batch
    levelParams := []
    type := applied ``Batch.Justified
    value := mkApp (applied ``Batch.sound) confirmed
  }
  discard <| auditedStatement `batch

/-- Hands free memory back to the system. Unasked, glibc keeps whatever one large job once took. -/
@[extern c inline "({ extern int malloc_trim(size_t); malloc_trim(#1); })"]
opaque trimMemory (keptBytes : USize) : BaseIO UInt32

/-- A quicker batch cannot have taken much memory, and trimming would slow it. -/
def trimAfterMs : Nat := 100

/-- Every batch starts from `env`, so nothing of one reaches the next. -/
def serveBatches (wire : Wire) (env : Environment) : IO Unit := do
  repeat
    let jobs ← wire.receive
    let startedAt ← IO.monoMsNow
    let claims ← (Batch.lines jobs).mapM fun job => do
      -- The compiler may move a pure call past the dot that says it is done.
      let claim ← IO.lazyPure fun _ => Batch.judge job
      wire.progress
      return claim
    runMeta env (proveBatch jobs ("\n".intercalate claims))
    wire.reply ("proved " ++ "\t".intercalate claims)
    if (← IO.monoMsNow) - startedAt ≥ trimAfterMs then discard (trimMemory 0)

end Worker
