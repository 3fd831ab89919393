import json
import os
import subprocess
import sys

import pytest
import ray
from support import (
    COMMAND,
    PLUGIN,
    PROJECT,
    UNSUPPORTED,
    VARIANTS,
    column,
    mixed_replies,
    read_lines,
    right_row,
)

from mathcheck_rl import Client, MathCheckError
from mathcheck_rl.verl import compute_score


@pytest.fixture(scope="module")
def cluster():
    context = ray.init(
        address="local",
        num_cpus=3,
        include_dashboard=False,
        object_store_memory=2**27,
        _node_ip_address="127.0.0.1",
    )
    yield context.address_info["gcs_address"]
    ray.shutdown()


def test_actors_share_the_drivers_pool_and_outlive_each_other(cluster):
    @ray.remote
    class Scorer:
        def __init__(self, client):
            self.client = client

        def score(self, row):
            return self.client.verify(row)["reward"], self.client.info()["pid"]

    with Client() as client:
        expected = (1, client.info()["pid"])
        first, second = Scorer.remote(client), Scorer.remote(client)
        assert ray.get(first.score.remote(right_row(1))) == expected
        ray.kill(first)
        assert ray.get(second.score.remote(right_row(2))) == expected


def test_an_error_crosses_from_a_worker(cluster):
    with pytest.raises(MathCheckError, match="unsupported_task"):
        ray.get(ray.remote(compute_score).remote("mathcheck", "", column(UNSUPPORTED)))


def test_the_example_gives_the_command_lines_verdicts(cluster, tmp_path):
    rows = [right_row(10**30 + 1), {**right_row(1), "response": "a\u2028b\x85c"}, {}]
    with Client(plugins=[PLUGIN]) as client:
        for format, family in VARIANTS:
            tasks = client.dataset(families=family, count=100, format=format)
            answers = [task["answer"] for task in tasks]
            replies, _ = mixed_replies(answers, format)
            rows += [
                {**json.loads(a), "response": r} for a, r in zip(answers, replies, strict=True)
            ]
    lines = [json.dumps({"id": n, **row}, ensure_ascii=False) for n, row in enumerate(rows)]
    rollouts = tmp_path / "rollouts.jsonl"
    rollouts.write_text("\ufeff" + "\r\n\r\n".join(lines))

    example = [sys.executable, PROJECT / "examples/rescore_with_ray.py"]
    flags = ["--actors", "2", "--span-bytes", "5000", "--plugin", PLUGIN]
    environment = {**os.environ, "RAY_ADDRESS": cluster}
    subprocess.run([*example, rollouts, tmp_path / "out", *flags], env=environment, check=True)
    ran = subprocess.run([*COMMAND, "verify", rollouts, "--plugin", PLUGIN], capture_output=True)

    def essence(text):
        return [{**verdict, "duration_ms": 0, "diagnostics": []} for verdict in read_lines(text)]

    parts = sorted((tmp_path / "out").iterdir())
    verdicts = essence("".join(part.read_text() for part in parts))
    assert len(parts) > 2
    assert verdicts == essence(ran.stdout.decode())
    assert sum(verdict["reward"] for verdict in verdicts) == 1 + 2 * 34
