"""Verifiers finds a taskset and its harness in the module that is named after its id."""

from mathcheck_rl.verifiers_harness import MathCheckHarness
from mathcheck_rl.verifiers_v1 import MathCheckTaskset

__all__ = ["MathCheckHarness", "MathCheckTaskset"]
