"""The taskset for Verifiers v1, whose id is `mathcheck-rl`."""

import asyncio
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import verifiers.v1 as vf

from ._chat import labels_of
from .client import Client, shared_client
from .errors import reward_of
from .shapes import Format, Split


class MathCheckData(vf.TaskData):
    answer: str
    """The specification and format as JSON text. It is never part of the prompt."""
    info: dict[str, Any]


class MathCheckTaskConfig(vf.TaskConfig):
    """A task is rebuilt from its data and this, so all that scoring needs is here."""

    plugins: list[Path] = []  # noqa: RUF012 (pydantic copies it)
    """Modules with more contracts and families."""
    limits: dict[str, int] = {}  # noqa: RUF012
    """Limits to change."""

    def client(self) -> Client:
        return shared_client(plugins=self.plugins, limits=self.limits)


class MathCheckConfig(vf.TasksetConfig):
    families: list[str] | str | None = None
    """By default, those of `mathcheck generate`."""
    count: int | None = None
    """Tasks in all. By default, 100."""
    level: int | None = None
    """By default, 1."""
    seed: int | str | None = None
    """By default, 0."""
    split: Split | None = None
    """By default, train."""
    format: Format | None = None
    """By default, strict."""
    file: Path | None = None
    """A task file, in place of all the above."""
    task: MathCheckTaskConfig = MathCheckTaskConfig()


class MathCheckTask(vf.Task[MathCheckData, vf.State, MathCheckTaskConfig]):
    @vf.reward(weight=1.0)
    async def reward(self, trace: vf.Trace) -> float:
        """Records the metrics too, so that one check serves them all."""
        client = await self._client()
        verdict = await client.averify({"answer": self.data.answer, "response": trace.last_reply})
        trace.info["mathcheck"] = verdict
        trace.record_metrics(client.measures(verdict))
        return reward_of(verdict)

    async def validate(self, runtime: vf.Runtime) -> bool:
        """Whether Lean accepts the reference solver's answer, since there is no key to try."""
        client = await self._client()
        problem = await asyncio.to_thread(client.validate, {"answer": self.data.answer})
        if problem:
            logging.getLogger(__name__).warning("%s is invalid: %s", self.data.name, problem)
        return problem is None

    async def _client(self) -> Client:
        # The first call starts Lean, which the event loop must not wait for.
        config: MathCheckTaskConfig = self.config
        return await asyncio.to_thread(config.client)


class MathCheckTaskset(vf.Taskset[MathCheckTask, MathCheckConfig]):
    def __init__(self, config: MathCheckConfig) -> None:
        super().__init__(config)
        config.task.client()  # So that a missing Node or Lean is named before any rollout.

    def load(self) -> Iterator[MathCheckTask]:
        names = {"families", "count", "level", "seed", "split", "format", "file"}
        rows = self.config.task.client().dataset(**self.config.model_dump(include=names))
        for index, row in enumerate(rows):
            data = MathCheckData(
                idx=index,
                name=row["task_id"],
                prompt=row["prompt"],
                answer=row["answer"],
                info=labels_of(row),
            )
            yield MathCheckTask(data, self.config.task)
