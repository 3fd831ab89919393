"""A reward function and a Parquet export for verl.

Name `pkg://mathcheck_rl.verl` as the path of verl's custom reward function.
"""

from collections.abc import Mapping
from typing import Any

# Absolute imports, since verl may load this file by its path.
from mathcheck_rl._chat import as_messages, labels_of, reply_of
from mathcheck_rl.client import Client, choose_client, shared_client
from mathcheck_rl.errors import reward_of
from mathcheck_rl.shapes import Completion, StrPath

DATA_SOURCE = "mathcheck"


def compute_score(
    data_source: str,
    solution_str: Completion,
    ground_truth: str,
    extra_info: Mapping[str, Any] | None = None,
    *,
    mathcheck: Mapping[str, Any] | None = None,
    plugins: list[StrPath] | None = None,
    **_others: object,
) -> dict[str, float]:
    """The reward as `score`, beside numbers for the logs. `mathcheck` holds options of `Client`.

    verl cannot skip a row, so an `operational_error` is raised, as an `unsupported_task` is.
    """
    client = shared_client(**{"plugins": plugins, **(mathcheck or {})})
    verdict = client.verify({"answer": ground_truth, "response": reply_of(solution_str)})
    score = reward_of(verdict)
    return {"score": score, "acc": score, **client.measures(verdict)}


def export_parquet(
    path: StrPath,
    *,
    client: Client | None = None,
    plugins: list[StrPath] | None = None,
    **selection: Any,
) -> int:
    """Writes the tasks that `Client.dataset` selects in verl's layout, and returns their number.

    >>> export_parquet("train.parquet", count=1000, format="reasoning")
    1000
    """
    import pyarrow
    import pyarrow.parquet

    records = [
        {
            "data_source": DATA_SOURCE,
            "prompt": as_messages(row),
            "ability": "math",
            "reward_model": {"style": "rule", "ground_truth": row["answer"]},
            "extra_info": {"index": index, **labels_of(row)},
        }
        for index, row in enumerate(choose_client(client, plugins=plugins).dataset(**selection))
    ]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records), path)
    return len(records)
