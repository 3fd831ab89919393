"""Between the service's plain text and the chat records of trainers."""

from collections.abc import Mapping
from typing import Any

from .errors import MathCheckError
from .shapes import Completion, DatasetRow


def reply_of(completion: Completion) -> str:
    """The text itself, or that of the last assistant message. With no text, it is empty."""
    if isinstance(completion, str):
        return completion
    if not isinstance(completion, list | tuple) or not all(_get(m, "role") for m in completion):
        problem = f"expected a string or a list of messages, got {completion!r:.80}"
        raise MathCheckError("invalid_argument", problem)
    replies = [message for message in completion if _get(message, "role") == "assistant"]
    content = _get(replies[-1], "content") if replies else None
    if isinstance(content, str):
        return content
    return "".join(_get(part, "text") for part in content or () if _get(part, "type") == "text")


def as_messages(row: DatasetRow) -> list[dict[str, str]]:
    return [{"role": "user", "content": row["prompt"]}]


def labels_of(row: DatasetRow) -> dict[str, object]:
    return {name: value for name, value in row.items() if name not in ("prompt", "answer")}


def _get(record: object, name: str) -> Any:
    return record.get(name) if isinstance(record, Mapping) else getattr(record, name, None)
