import MathCheck.Batch
import MathCheck.Notation
