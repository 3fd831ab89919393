import pyarrow.parquet
import pytest
from support import (
    IMPATIENT_MS,
    PLUGIN,
    SLOW,
    UNSUPPORTED,
    VARIANTS,
    column,
    mixed_replies,
    respond,
)

from mathcheck_rl import MathCheckError
from mathcheck_rl.verl import compute_score, export_parquet


@pytest.mark.parametrize(("format", "family"), VARIANTS)
def test_scores_the_rows_of_its_own_export(tmp_path, format, family):
    path = tmp_path / "train.parquet"
    assert export_parquet(path, families=[family], count=4, format=format, plugins=[PLUGIN]) == 4
    rows = pyarrow.parquet.read_table(path).to_pylist()
    replies, expected = mixed_replies([row["reward_model"]["ground_truth"] for row in rows], format)
    results = [
        compute_score(
            data_source=row["data_source"],
            solution_str=reply,
            ground_truth=row["reward_model"]["ground_truth"],
            extra_info=row["extra_info"],
            plugins=[PLUGIN],
        )
        for row, reply in zip(rows, replies, strict=True)
    ]
    assert [result["score"] for result in results] == expected
    assert [result["stage_rank"] for result in results] == [2, 1, 0, 2]
    assert rows[0]["prompt"][0]["role"] == "user"
    assert rows[0]["extra_info"]["contains_expected_answer"] is False


@pytest.mark.parametrize(
    ("task", "code"), [(SLOW, "operational_error"), (UNSUPPORTED, "unsupported_task")]
)
def test_raises_what_is_no_evidence_about_the_model(task, code):
    with pytest.raises(MathCheckError) as raised:
        compute_score("x", respond(1), column(task), mathcheck={"check_timeout_ms": IMPATIENT_MS})
    assert raised.value.code == code
