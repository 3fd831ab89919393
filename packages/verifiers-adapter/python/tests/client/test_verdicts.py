import hashlib
import json
import pickle
import subprocess

import pytest
from support import (
    COMMAND,
    PLUGIN,
    UNSUPPORTED,
    VARIANTS,
    column,
    constant,
    mixed_replies,
    read_lines,
    respond,
    right_row,
    write_lines,
)

from mathcheck_rl import Client, MathCheckError


@pytest.fixture(scope="module")
def client():
    with Client(plugins=[PLUGIN]) as made:
        yield made


@pytest.mark.parametrize(("format", "family"), VARIANTS)
def test_rewards_only_right_answers(client, format, family):
    answers = [row["answer"] for row in client.dataset(families=family, count=6, format=format)]
    replies, rewards = mixed_replies(answers, format)
    verdicts = client.verify_many(
        {"answer": answer, "response": reply}
        for answer, reply in zip(answers, replies, strict=True)
    )
    assert [verdict["reward"] for verdict in verdicts] == rewards


def test_gives_the_command_lines_verdicts(client):
    lines = [
        json.dumps({"id": 10**30 + 1, **right_row(10**30 + 1)}),
        json.dumps({"specification": constant(10**30 + 1), "response": respond(10**30)}),
        json.dumps({"specification": constant(1), "response": "\ud800 \x00 \u2028 é"}),
        json.dumps({"specification": UNSUPPORTED, "response": ""}),
        json.dumps({"specification": constant(1), "response": None}),
        '{"response": "a", "response": "b"}',
        "not JSON",
    ]
    ran = subprocess.run([*COMMAND, "verify"], input="\n".join(lines).encode(), capture_output=True)

    def essence(verdicts):
        return [{**verdict, "duration_ms": 0, "diagnostics": []} for verdict in verdicts]

    expected = essence(read_lines(ran.stdout.decode()))
    assert expected[0]["id"] == 10**30 + 1
    assert essence(client.verify_many(lines)) == expected
    assert essence(client.verify_many(map(json.loads, lines[:5]))) == expected[:5]


def test_keeps_order_across_requests_and_names_a_bad_row(client):
    rows = [{"id": index, **right_row(index % 50)} for index in range(10_000)]
    rows[9000] = {"id": 9000}
    verdicts = client.verify_many(rows)
    assert [verdict["id"] for verdict in verdicts] == list(range(10_000))
    assert sum(verdict["reward"] for verdict in verdicts) == 9999
    assert verdicts[9000]["diagnostics"][0].startswith("items[9000]")
    assert client.verify_many([]) == []


def test_blames_a_huge_response_on_the_model(client):
    response = "x" * 5 * 2**20
    verdict = client.verify({"specification": constant(1), "response": response})
    assert verdict["status"] == "invalid_input"
    assert verdict["submission_digest"] == hashlib.sha256(response.encode()).hexdigest()


def test_refuses_a_row_that_is_not_data_and_goes_on(client):
    with pytest.raises(MathCheckError, match="JSON data"):
        client.verify_many([right_row(1)] * 2000 + [{"response": object()}])
    with pytest.raises(MathCheckError, match="several rows"):
        client.verify_many(right_row(1))
    assert client.verify(right_row(2))["reward"] == 1


def test_dataset_is_seeded_and_holds_no_answer(client):
    options = {"families": ["bounded_count", "bounded_sum"], "count": 5, "seed": 10**20}
    rows = client.dataset(**options)
    assert rows == client.dataset(**options) != client.dataset(**{**options, "seed": 10**20 + 1})
    assert [row["family"] for row in rows] == ["bounded_count", "bounded_sum"] * 2 + [
        "bounded_count"
    ]
    for row in rows:
        assert row["contains_expected_answer"] is False
        assert set(json.loads(row["answer"])) == {"specification", "format"}
        assert row["answer"] not in row["prompt"]


def test_reads_a_task_file_as_users_save_it(client, tmp_path):
    task = {"task_id": "mine", "prompt": "Six sevens?", "specification": constant(42)}
    path = tmp_path / "tasks.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + json.dumps(task).encode() + b"\r\n\r\n")
    [row] = client.dataset(file=path)
    assert (row["task_id"], row["prompt"]) == ("mine", "Six sevens?")
    with Client(tasks=path) as indexed:
        assert indexed.verify({"task_id": "mine", "response": respond(42)})["reward"] == 1


def test_names_what_is_wrong_with_a_selection(client, tmp_path):
    with pytest.raises(MathCheckError, match='no family "nonesuch"') as raised:
        client.dataset(families="nonesuch")
    assert pickle.loads(pickle.dumps(raised.value)).code == "invalid_argument"
    with pytest.raises(MathCheckError, match="line 2"):
        client.dataset(file=write_lines(tmp_path / "bad", [{"specification": constant(1)}, {}]))
    with pytest.raises(MathCheckError, match="takes no format"):
        client.dataset(file=tmp_path / "bad", format="reasoning")


def test_validates_only_a_task_that_can_be_won(client):
    assert client.validate({"answer": column(constant(3), "reasoning")}) is None
    assert "no admissible answer" in client.validate({"specification": constant(-3)})
    assert "unsupported_task" in client.validate({"specification": UNSUPPORTED})
