import MathCheck.Fast.Loops

/-! The procedure that evaluates a formula. `MathCheck.Agreement` proves it right. -/

namespace MathCheck
open Result (given spend)

/-- Evaluates in at most `fuel` steps, with no result of more than `bits` bits. -/
def Formula.run (bits : @& Nat) : @& Formula → @& Env → (fuel : Nat) → Result
  | .constant value, _, fuel => spend 1 fuel (.value value)
  | .var index, env, fuel =>
    given env[index]? fun value => spend (1 + index / 8) fuel (.value value)
  | .unary operator operand, env, fuel =>
    (operand.run bits env fuel).andThen fun a fuel => operator.run bits a fuel
  | .binary operator left right, env, fuel =>
    (left.run bits env fuel).andThen fun a fuel =>
    (right.run bits env fuel).andThen fun b fuel => operator.run bits a b fuel
  | .powerModulo base exponent modulus, env, fuel =>
    (base.run bits env fuel).andThen fun a fuel =>
    (exponent.run bits env fuel).andThen fun e fuel =>
    (modulus.run bits env fuel).andThen fun m fuel => runPowerModulo bits a e m fuel
  | .ite condition whenTrue whenFalse, env, fuel =>
    (condition.run bits env fuel).andThen fun c fuel => given c.bool? fun holds =>
    spend 1 fuel fun fuel =>
      if holds then whenTrue.run bits env fuel else whenFalse.run bits env fuel
  | .letIn value body, env, fuel =>
    (value.run bits env fuel).andThen fun v fuel =>
    spend 1 fuel fun fuel => body.run bits (v :: env) fuel
  | .loop reducer start stop body, env, fuel =>
    (start.run bits env fuel).andThen fun a fuel => given a.int? fun a =>
    (stop.run bits env fuel).andThen fun b fuel => given b.int? fun b =>
    spend (Cost.turn a b) fuel fun fuel =>
      Fast.runLoop bits reducer body env (fun x fuel => body.run bits (.int x :: env) fuel) a b fuel
  | .fold start stop initial body, env, fuel =>
    (start.run bits env fuel).andThen fun a fuel => given a.int? fun a =>
    (stop.run bits env fuel).andThen fun b fuel => given b.int? fun b =>
    (initial.run bits env fuel).andThen fun first fuel =>
    spend (Cost.turn a b) fuel fun fuel =>
      runFold (fun total x fuel => body.run bits (.int x :: total :: env) fuel) (Cost.turn a b)
        (b - a).toNat a first fuel

end MathCheck
