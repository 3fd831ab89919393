import asyncio
from types import SimpleNamespace

import numpy
import pytest
import torch
from datasets import Dataset
from omegaconf import OmegaConf
from support import (
    IMPATIENT_MS,
    PLUGIN,
    SLOW,
    UNSUPPORTED,
    VARIANTS,
    column,
    constant,
    mixed_replies,
    respond,
)
from verl import DataProto
from verl.experimental.reward_loop.reward_manager.naive import NaiveRewardManager
from verl.trainer.ppo.reward import get_custom_reward_fn

import mathcheck_rl.verl
from mathcheck_rl import MathCheckError


def score_in_verl(rows, replies, path="pkg://mathcheck_rl.verl", **reward_kwargs):
    """Goes through verl's own loader and reward manager. Token number i stands for reply i."""
    function = {"path": path, "name": "compute_score", "reward_kwargs": reward_kwargs}
    config = OmegaConf.create({"reward": {"custom_reward_function": function}})
    tokenizer = SimpleNamespace(decode=lambda tokens, **_: replies[tokens[0]])

    def rollout(index, row):
        tensors = {"responses": torch.tensor([[index]]), "attention_mask": torch.tensor([[1]])}
        columns = {name: numpy.array([row[name]], dtype=object) for name in row if name != "prompt"}
        return DataProto.from_dict(tensors, columns)

    async def score():
        manager = NaiveRewardManager(config, tokenizer, get_custom_reward_fn(config))
        return [await manager.run_single(rollout(*each)) for each in enumerate(rows)]

    return asyncio.run(score())


def row_of(task):
    return {"data_source": "mathcheck", "reward_model": {"ground_truth": column(task)}}


@pytest.mark.parametrize(("format", "family"), VARIANTS)
def test_scores_the_rows_of_its_own_export(tmp_path, format, family):
    path = tmp_path / "train.parquet"
    selection = {"families": [family], "count": 4, "format": format}
    assert mathcheck_rl.verl.export_parquet(path, plugins=[PLUGIN], **selection) == 4
    rows = list(Dataset.from_parquet(str(path)))
    assert rows[0]["prompt"][0]["role"] == "user"
    assert rows[0]["extra_info"]["contains_expected_answer"] is False
    replies, expected = mixed_replies([row["reward_model"]["ground_truth"] for row in rows], format)
    results = score_in_verl(rows, replies, plugins=[str(PLUGIN)])
    assert [result["reward_score"] for result in results] == expected
    assert [result["reward_extra_info"]["stage_rank"] for result in results] == [2, 1, 0, 2]


def test_can_be_loaded_by_its_path():
    [result] = score_in_verl([row_of(constant(1))], [respond(1)], mathcheck_rl.verl.__file__)
    assert result["reward_score"] == 1


@pytest.mark.parametrize(
    ("task", "code"), [(SLOW, "operational_error"), (UNSUPPORTED, "unsupported_task")]
)
def test_raises_what_is_no_evidence_about_the_model(task, code):
    with pytest.raises(MathCheckError) as raised:
        score_in_verl([row_of(task)], [respond(1)], mathcheck={"check_timeout_ms": IMPATIENT_MS})
    assert raised.value.code == code
