"""Lean-checked rewards for RL on mathematics. The adapters are `.trl`, `.verl` and Verifiers'."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from .client import Client
from .errors import MathCheckError
from .installation import doctor, setup
from .shapes import DatasetRow, Finding, Verdict

__all__ = ["Client", "DatasetRow", "Finding", "MathCheckError", "Verdict", "doctor", "setup"]

# Verifiers looks for these here. They are loaded on demand, as it takes seconds to import.
_FOR_VERIFIERS = {
    "MathCheckTaskset": ".verifiers_v1",
    "MathCheckHarness": ".verifiers_harness",
    "load_environment": ".verifiers_legacy",
}

if find_spec("verifiers"):
    __all__ += ["MathCheckHarness", "MathCheckTaskset"]


def __getattr__(name: str) -> Any:
    if name not in _FOR_VERIFIERS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_FOR_VERIFIERS[name], __name__), name)
