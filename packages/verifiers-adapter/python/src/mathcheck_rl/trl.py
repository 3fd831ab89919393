"""A reward function and a dataset for TRL's `GRPOTrainer`.

>>> tasks = dataset(families=["bounded_count"], count=1000, format="reasoning")
>>> GRPOTrainer(model, reward_funcs=Reward(), train_dataset=tasks).train()
"""

import logging
import re
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import metadata
from typing import TYPE_CHECKING, Any, get_args, get_type_hints

from ._chat import as_messages, reply_of
from .client import Client, choose_client
from .errors import MathCheckError, reward_of
from .shapes import Completion, StrPath, Verdict

if TYPE_CHECKING:
    from datasets import Dataset

_FIRST_TRL_THAT_SKIPS = (1, 6)
_STATUSES = get_args(get_type_hints(Verdict)["status"])
_logger = logging.getLogger(__name__)


class Reward:
    """Gives 1.0 or 0.0, and None where the checker did not decide. Takes the options of `Client`.

    An `unsupported_task` is raised. So is an `operational_error` wherever TRL might count None as
    0: before TRL 1.6, beside another reward function, and in trainers other than `GRPOTrainer`
    and `RLOOTrainer`.
    """

    def __init__(self, client: Client | None = None, **options: Any) -> None:
        self.__name__ = "mathcheck"  # What TRL logs the reward as.
        self.client = choose_client(client, **options)

    def __call__(
        self,
        prompts: object = None,
        completions: Sequence[Completion] = (),
        *,
        answer: Sequence[str] | None = None,
        completion_ids: object = None,
        log_metric: Callable[[str, float], None] | None = None,
        **_columns: object,
    ) -> list[float | None]:
        if answer is None or len(answer) != len(completions):
            got = "no such column" if answer is None else len(answer)
            problem = f"expected {len(completions)} values of the dataset's `answer`, got {got}"
            raise MathCheckError("invalid_argument", problem)
        verdicts = self.client.verify_many(
            {"answer": task, "response": reply_of(completion)}
            for task, completion in zip(answer, completions, strict=True)
        )
        statuses = Counter(verdict["status"] for verdict in verdicts)
        if log_metric and verdicts:
            # Every rank must log the same names.
            for status in _STATUSES:
                log_metric(f"mathcheck/{status}", statuses[status] / len(verdicts))
        undecided = statuses["operational_error"]
        if not undecided or not _skips_none(log_metric, in_trainer=completion_ids is not None):
            return [reward_of(verdict) for verdict in verdicts]
        cause = next(each for each in verdicts if each["status"] == "operational_error")
        _logger.warning("%d completions are not scored: %s", undecided, cause["diagnostics"][0])
        return [
            None if verdict["status"] == "operational_error" else reward_of(verdict)
            for verdict in verdicts
        ]


def dataset(
    *,
    conversational: bool = True,
    client: Client | None = None,
    plugins: Sequence[StrPath] = (),
    **selection: Any,
) -> "Dataset":
    """The tasks that `Client.dataset` selects. A prompt is a user message, or else plain text."""
    from datasets import Dataset

    rows = choose_client(client, plugins=plugins).dataset(**selection)
    return Dataset.from_list(
        [{**row, "prompt": as_messages(row)} for row in rows] if conversational else rows
    )


def _skips_none(log_metric: object, *, in_trainer: bool) -> bool:
    """TRL leaves a completion out only if every one of its reward functions gives None."""
    # Every trainer passes `completion_ids`. One that passes no `log_metric` cannot be examined.
    trainer = getattr(log_metric, "__self__", None)
    functions = len(getattr(trainer, "reward_funcs", ()))
    if functions > 1 or (in_trainer and functions == 0):
        return False
    # Several of these replace GRPO's sum of rewards with one that counts None as 0.
    if any(kind.__module__.startswith("trl.experimental.") for kind in type(trainer).__mro__):
        return False
    try:
        release = metadata.version("trl")
    except metadata.PackageNotFoundError:
        return True
    return tuple(map(int, re.findall(r"\d+", release)[:2])) >= _FIRST_TRL_THAT_SKIPS
