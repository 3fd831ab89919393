import asyncio
import json
import os
import subprocess

import pytest
import verifiers as vf
from model_endpoint import model_endpoint
from support import (
    IMPATIENT_MS,
    PLUGIN,
    SLOW,
    UNSUPPORTED,
    VARIANTS,
    column,
    constant,
    mixed_replies,
    read_lines,
    respond,
)

from mathcheck_rl import MathCheckError


def test_the_splits_share_no_task_even_with_one_seed():
    environment = vf.load_environment(
        "mathcheck-rl", families=["bounded_sum"], eval_num_per_family=20, seed=1, eval_seed=1
    )
    splits = environment.get_dataset(), environment.get_eval_dataset()
    infos = [info for split in splits for info in split["info"]]
    assert isinstance(environment, vf.SingleTurnEnv)
    assert len({info["specification_digest"] for info in infos}) == 40
    assert not any(info["contains_expected_answer"] for info in infos)


@pytest.mark.parametrize(("format", "family"), VARIANTS)
def test_an_evaluation_gives_the_expected_ones_and_zeros(tmp_path, format, family):
    options = {"families": [family], "format": format, "plugins": [str(PLUGIN)]}
    rows = vf.load_environment("mathcheck-rl", **options).get_eval_dataset()
    replies, expected = mixed_replies(rows["answer"], format)
    with model_endpoint(dict(zip(rows["question"], replies, strict=True)).get) as (url, _):
        model = ["-m", "scripted", "-b", url, "-k", "MODEL_KEY", "-n", "5", "-r", "1"]
        output = ["--disable-tui", "-s", "-o", tmp_path, "-C", "mathcheck"]
        # Its environment server takes long to start, so one variant goes without.
        output += ["--disable-env-server"] if format == "strict" else []
        subprocess.run(
            ["vf-eval", "mathcheck-rl", "-a", json.dumps(options), *model, *output],
            env={**os.environ, "MODEL_KEY": "none"},
            cwd=tmp_path,
            check=True,
        )
    [path] = tmp_path.glob("**/results.jsonl")
    results = sorted(read_lines(path.read_text()), key=lambda result: result["example_id"])
    assert [result["reward"] for result in results] == expected
    assert [result["mathcheck"]["reward"] for result in results] == expected
    assert [result["metrics"]["stage_rank"] for result in results] == [2, 1, 0, 2, 1]


def run_group(monkeypatch, tasks):
    monkeypatch.setenv("MODEL_KEY", "none")
    environment = vf.load_environment(
        "mathcheck-rl", families="bounded_sum", check_timeout_ms=IMPATIENT_MS
    )
    prompt = [{"role": "user", "content": "?"}]
    inputs = [{"prompt": prompt, "example_id": 0, "answer": column(task)} for task in tasks]
    with model_endpoint(lambda _: respond(1)) as (url, _):
        model = vf.ClientConfig(api_base_url=url, api_key_var="MODEL_KEY")
        group = environment.run_group(inputs, model, "scripted", {}, state_columns=["trajectory"])
        return asyncio.run(group)


def test_an_undecided_rollout_fails_and_moves_no_advantage(monkeypatch):
    outputs = run_group(monkeypatch, [constant(1), constant(2), SLOW])
    assert [output["reward"] for output in outputs] == [1, 0, 0]
    assert [output["trajectory"][0]["advantage"] for output in outputs] == [0.5, -0.5, 0]
    assert [output["metrics"]["operational_error"] for output in outputs] == [0, 0, 1]
    assert [bool(output["error"]) for output in outputs] == [False, False, True]


def test_an_unsupported_task_is_raised(monkeypatch):
    with pytest.raises(MathCheckError, match="unsupported_task"):
        run_group(monkeypatch, [UNSUPPORTED])
