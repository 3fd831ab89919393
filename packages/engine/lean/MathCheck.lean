import MathCheck.Agreement
import MathCheck.Notation

/-!
# MathCheck

To know what a verdict says, read `Value`, `Formula`, `Meaning` and `Obligation`, then
`Obligation.Establishes` in `Judge`. `Data`, `Job` and `Notation` turn text into obligations, and
are trusted to do so faithfully.

The procedure (`Procedure`, `Operators`, `Loops`, `Fast` and what they import) need not be trusted:
`Agreement` proves, with the lemmas in `Proofs`, that it either gives the meaning or gives up.
-/
