"""The shapes of what the service takes and gives."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict

StrPath: TypeAlias = str | PathLike[str]
Format: TypeAlias = Literal["strict", "reasoning"]
Split: TypeAlias = Literal["train", "eval"]

Row: TypeAlias = Mapping[str, Any] | str
"""A `response` with its `answer` column, `specification` or `task_id`; or that as JSON text."""

Completion: TypeAlias = str | Sequence[Any]
"""A model's text, or a list of chat messages."""


class _Labels(TypedDict, total=False):
    id: Any
    task_id: str
    family: str
    level: int | None


class Verdict(_Labels):
    status: Literal[
        "checked_success",
        "mathematical_rejection",
        "invalid_input",
        "unsupported_task",
        "operational_error",
    ]
    stage: str
    reward: Literal[0, 1]
    reason: str
    duration_ms: float
    backend: str
    scope: str | None
    specification_digest: str | None
    submission_digest: str | None
    diagnostics: list[str]
    checker_invocations: int


class DatasetRow(TypedDict):
    task_id: str
    family: str
    level: int | None
    prompt: str
    format: Format
    answer: str
    """The specification and format as JSON text: what is asked, for the reward to read."""
    specification_digest: str
    contains_expected_answer: bool
    schema_version: int


class _Fix(TypedDict, total=False):
    fix: str


class Finding(_Fix):
    name: str
    ok: bool
    detail: str
