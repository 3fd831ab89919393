import MathCheck.Agreement
import MathCheck.Notation
import MathCheck.Readings
