import Worker.OneShot
import Worker.Program
import Worker.Resident

/-! What `@mathcheck/runner` starts in the sandbox: `worker resident`, `oneshot` or `program`. -/

open Lean Worker

unsafe def serve (arguments : List String) : IO Unit := do
  let wire ← Wire.connect
  -- Before the import, which another version of Lean would fail with a less helpful message.
  wire.reply s!"lean {versionString}"
  searchPathRef.set (← addSearchPathFromEnv [])
  enableInitializersExecution
  -- A submitted program sees Lean's prelude and nothing else.
  let module := if arguments == ["program"] then `Init else `MathCheck
  let env ← importModules #[{ module }] options (leakEnv := true) (loadExts := true)
  wire.reply "ready"
  match arguments with
  | ["resident"] => serveBatches wire env
  | ["oneshot"] => serveOnce wire env
  | ["program"] => Program.serve wire env
  | _ => throw <| .userError s!"Expected resident, oneshot or program, got {arguments}."

/-- Exits outright, since returning would wait for the thread that flushes progress. -/
unsafe def main (arguments : List String) : IO Unit := do
  try
    serve arguments
    IO.Process.exit 0
  catch error =>
    -- If the host is gone, this write fails too.
    discard (IO.eprintln error).toBaseIO
    IO.Process.exit 1
