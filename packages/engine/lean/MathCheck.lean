import MathCheck.Agreement
import MathCheck.Notation
