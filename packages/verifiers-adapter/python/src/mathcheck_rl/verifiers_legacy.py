"""The environment for Verifiers' older interface, which 0.3.0 has and 0.4.0 has not."""

import asyncio
from collections.abc import Sequence
from typing import Any

import verifiers as vf
from datasets import Dataset

from ._chat import labels_of, reply_of
from .client import Client
from .errors import MathCheckError, reward_of
from .shapes import DatasetRow, Format


def load_environment(
    families: Sequence[str] | str | None = None,
    num_per_family: int = 20,
    seed: int | str = 0,
    eval_num_per_family: int = 5,
    eval_seed: int | str = 1,
    *,
    level: int = 1,
    format: Format = "strict",
    **client_options: Any,
) -> vf.SingleTurnEnv:
    """A single-turn environment whose two splits share no task. Takes the options of `Client`."""
    client = Client(**client_options)
    common: dict[str, Any] = {"families": families, "level": level, "format": format}
    train = client.dataset(**common, per_family=num_per_family, seed=seed, split="train")
    held = client.dataset(**common, per_family=eval_num_per_family, seed=eval_seed, split="eval")
    return vf.SingleTurnEnv(
        dataset=_dataset(train), eval_dataset=_dataset(held), rubric=MathCheckRubric(client)
    )


class MathCheckRubric(vf.Rubric):
    """Verifiers turns a reward function's error into 0, so the check is made outside of them.

    An `unsupported_task` is raised. An `operational_error` becomes the rollout's error and a
    metric; that rollout has no advantage, and no part in its group's baseline.
    """

    def __init__(self, client: Client) -> None:
        super().__init__(
            funcs=[self.reward, self.stage_rank, self.duration_ms, self.operational_error],
            weights=[1.0, 0.0, 0.0, 0.0],
        )
        self.client = client

    async def reward(self, state: vf.State) -> float:
        return float(state["mathcheck"]["reward"])

    async def stage_rank(self, state: vf.State) -> float:
        return self.client.measures(state["mathcheck"])["stage_rank"]

    async def duration_ms(self, state: vf.State) -> float:
        return self.client.measures(state["mathcheck"])["duration_ms"]

    async def operational_error(self, state: vf.State) -> float:
        return float(_is_undecided(state))

    async def score_rollout(self, state: vf.State) -> None:
        await self._check(state)
        await super().score_rollout(state)

    async def score_group(self, states: list[vf.State]) -> None:
        await asyncio.gather(*map(self._check, states))
        decided = [state for state in states if not _is_undecided(state)]
        # Each in a group of its own, where its advantage is 0.
        alone = [[state] for state in states if _is_undecided(state)]
        for group in filter(None, [decided, *alone]):
            await super().score_group(group)

    async def _check(self, state: vf.State) -> None:
        row = {"answer": state["answer"], "response": reply_of(state["completion"] or "")}
        state["mathcheck"] = verdict = await self.client.averify(row)
        try:
            reward_of(verdict)
        except MathCheckError as error:
            if not _is_undecided(state):
                raise
            state["error"] = state.get("error") or vf.InfraError(error.message)


def _is_undecided(state: vf.State) -> bool:
    return bool(state["mathcheck"]["status"] == "operational_error")


def _dataset(rows: list[DatasetRow]) -> Dataset | None:
    records = [
        {"question": row["prompt"], "answer": row["answer"], "info": labels_of(row)} for row in rows
    ]
    return Dataset.from_list(records) if records else None
