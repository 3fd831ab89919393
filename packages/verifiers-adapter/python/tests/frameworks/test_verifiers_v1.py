import asyncio
import json
import os
import subprocess
import sys
import urllib.request
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest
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
    serving,
    write_lines,
)

from mathcheck_rl import Client
from mathcheck_rl.verifiers_v1 import MathCheckData, MathCheckTask

PREFIX = "" if metadata.version("verifiers").startswith("0.3.") else "vf-"


def run(command, folder, *flags, **variables):
    program = Path(sys.executable).with_name(PREFIX + command)
    return subprocess.run(
        [program, "mathcheck-rl", "--no-rich", "-o", folder / "out", *map(str, flags)],
        cwd=folder,
        env={**os.environ, "MODEL_KEY": "none", **variables},
    )


def validate(folder, *flags):
    run("validate", folder, "--runtime.type", "subprocess", *flags)
    [results] = folder.glob("out/**/results.jsonl")
    return {row["name"]: row["valid"] for row in read_lines(results.read_text())}


def evaluate(folder, replies, *flags, **variables):
    """The traces by their tasks' names."""
    with model_endpoint(replies.__getitem__) as (url, requests):
        model = ["-m", "scripted", "--client.base-url", url, "--client.api-key-var", "MODEL_KEY"]
        local = ["--no-push", "--env.agent.runtime.type", "subprocess"]
        run("eval", folder, *model, *local, *flags, **variables)
    # The prompt is all that the model is told, and it gets no tool.
    assert sorted(m["content"] for each in requests for m in each["messages"]) == sorted(replies)
    assert not any(request.get("tools") for request in requests)
    [path] = folder.glob("out/**/traces.jsonl")
    traces = [trace for episode in read_lines(path.read_text()) for trace in episode["traces"]]
    return {trace["task"]["data"]["name"]: trace for trace in traces}


def reward_of(trace):
    return sum(each["score"] * each["weight"] for each in trace["rewards"].values() if each)


def selection(prefix, format, family):
    settings = {"families": family, "count": 3, "level": 1, "seed": 7, "format": format}
    settings["task.plugins"] = json.dumps([str(PLUGIN)])
    return [part for name, value in settings.items() for part in (f"--{prefix}.{name}", value)]


def test_validates_generated_tasks(tmp_path):
    valid = validate(tmp_path, *selection("taskset", "reasoning", "bounded_pair_count,cubes"))
    assert list(valid.values()) == [True] * 3


def test_finds_the_tasks_that_nobody_can_win(tmp_path):
    tasks = {"fine": constant(1), "negative": constant(-1), "broken": UNSUPPORTED}
    rows = [{"task_id": name, "specification": task} for name, task in tasks.items()]
    valid = validate(tmp_path, "--taskset.file", write_lines(tmp_path / "tasks.jsonl", rows))
    assert valid == {"fine": True, "negative": False, "broken": False}


@pytest.mark.parametrize(("format", "family"), VARIANTS)
def test_an_evaluation_gives_the_expected_ones_and_zeros(tmp_path, format, family):
    with Client(plugins=[PLUGIN]) as client:
        rows = client.dataset(families=family, count=3, seed=7, format=format)
    replies, expected = mixed_replies([row["answer"] for row in rows], format)
    script = {row["prompt"]: reply for row, reply in zip(rows, replies, strict=True)}
    by_name = evaluate(tmp_path, script, *selection("env.taskset", format, family))
    traces = [by_name[row["task_id"]] for row in rows]
    assert {trace["agent"]["config"]["harness"]["id"] for trace in traces} == {"mathcheck-rl"}
    assert [trace["ok"] for trace in traces] == [True] * 3
    assert list(map(reward_of, traces)) == expected
    assert [trace["metrics"]["stage_rank"] for trace in traces] == [2, 1, 0]
    assert [trace["info"]["mathcheck"]["reward"] for trace in traces] == expected


def test_a_trace_fails_when_its_verdict_is_not_about_the_model(tmp_path):
    tasks = {"checked_success": constant(1), "operational_error": SLOW}
    tasks["unsupported_task"] = UNSUPPORTED
    rows = [{"task_id": name, "prompt": name, "specification": tasks[name]} for name in tasks]
    flags = ["--env.taskset.file", write_lines(tmp_path / "tasks.jsonl", rows)]
    with serving("--timeout-ms", IMPATIENT_MS) as url:
        traces = evaluate(tmp_path, dict.fromkeys(tasks, respond(1)), *flags, MATHCHECK_URL=url)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        metrics = direct.open(f"{url}/metrics").read().decode()
    for status in tasks:
        judged = status == "checked_success"
        assert (traces[status]["ok"], reward_of(traces[status])) == (judged, judged)
        assert traces[status]["info"]["mathcheck"]["status"] == status
    # One check for the reward and the metrics.
    assert 'status="checked_success",stage="verified"} 1\n' in metrics


def test_the_reward_hook_never_gives_an_earlier_replys_verdict():
    task = MathCheckTask(MathCheckData(idx=0, prompt="?", answer=column(constant(1)), info={}))
    # One object, as a new trace may have the address of an old one.
    trace = SimpleNamespace(info={}, record_metrics=lambda _: None)

    async def reward(answer):
        trace.last_reply = respond(answer)
        return await task.reward(trace)

    assert [asyncio.run(reward(answer)) for answer in (1, 2)] == [1, 0]
