/-!
The worker's side of the conversation with its host.

A request is its length in bytes, a line end, and that much UTF-8. A reply is one line: any number
of progress dots, the number of replies before it, a space, and its text. The number keeps a stray
or repeated line from passing as the answer to another request.
-/

namespace Worker

structure Wire where
  input : IO.FS.Stream
  output : IO.FS.Stream
  replies : IO.Ref Nat

namespace Wire

/-- Dots are flushed on a timer, so that a quick batch wakes the host once and not for each job. -/
def connect : IO Wire := do
  let output ← IO.getStdout
  discard <| IO.asTask (prio := .dedicated) do
    repeat
      IO.sleep 50
      output.flush
  return { input := ← IO.getStdin, output, replies := ← IO.mkRef 0 }

/-- The next request. When the host has closed the pipe, the process ends. -/
def receive (wire : Wire) : IO String := do
  let header ← wire.input.getLine
  if header.isEmpty then IO.Process.exit 0
  let some size := header.trimAscii.toNat? | throw <| .userError "Expected a request's length."
  let bytes ← wire.input.read size.toUSize
  unless bytes.size == size do throw <| .userError "The request was cut short."
  let some text := String.fromUTF8? bytes | throw <| .userError "The request is not UTF-8."
  return text

def progress (wire : Wire) : IO Unit := wire.output.putStr "."

def reply (wire : Wire) (text : String) : IO Unit := do
  let serial ← wire.replies.modifyGet fun count => (count, count + 1)
  wire.output.putStr s!"{serial} {text}\n"
  wire.output.flush

end Wire
end Worker
