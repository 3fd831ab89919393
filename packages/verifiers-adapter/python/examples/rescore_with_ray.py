"""Rescores a rollout file on a Ray cluster.

    python rescore_with_ray.py rollouts.jsonl verdicts --actors 8
    cat verdicts/*.jsonl    # one verdict for each row, in order

Every node needs mathcheck-rl, set up, and the same files. The actors of a node share its Lean pool.
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ray

from mathcheck_rl import Client


class Rescore:
    def __init__(self, rollouts: Path, folder: Path, options: dict[str, Any]) -> None:
        self.rollouts, self.folder = rollouts, folder
        self.client = Client(**options)

    def __call__(self, span: dict[str, int]) -> dict[str, str]:
        verdicts = self.client.verify_many(read_span(self.rollouts, span["start"], span["stop"]))
        text = "".join(json.dumps(verdict) + "\n" for verdict in verdicts)
        (self.folder / f"{span['start']:016}.jsonl").write_text(text)
        return {"statuses": json.dumps(Counter(verdict["status"] for verdict in verdicts))}


def rescore(
    rollouts: Path, folder: Path, actors: int, span_bytes: int, **options: Any
) -> Counter[str]:
    """Ray is handed spans of the file, not rows: Arrow would round their large integers."""
    starts = range(0, rollouts.stat().st_size or 1, span_bytes)
    folder.mkdir()  # A new one, so that two runs' verdicts never mix.
    spans = [{"start": start, "stop": start + span_bytes} for start in starts]
    results = ray.data.from_items(spans, override_num_blocks=len(spans)).map(
        Rescore,
        fn_constructor_args=[rollouts.resolve(), folder.resolve(), options],
        compute=ray.data.ActorPoolStrategy(size=actors),
        scheduling_strategy="SPREAD",
    )
    return sum((Counter(json.loads(row["statuses"])) for row in results.iter_rows()), Counter())


def read_span(path: Path, start: int, stop: int) -> Iterator[str]:
    """The lines that begin in a span of bytes and are not blank."""
    with path.open("rb") as file:
        if start > 0:
            file.seek(start - 1)
            file.readline()
        while file.tell() < stop and (line := file.readline()):
            if text := line.decode("utf-8-sig", "replace").strip():
                yield text


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Rescores a rollout file on a Ray cluster.")
    parser.add_argument("rollouts", type=Path, help="the rows of `mathcheck verify`")
    parser.add_argument("folder", type=Path, help="a new folder for the verdicts")
    parser.add_argument("--actors", type=int, default=1, help="one or two for each node")
    parser.add_argument("--span-bytes", type=int, default=2**23, help="the size of a unit of work")
    parser.add_argument("--tasks", type=os.path.abspath, help="the task file for task_ids")
    parser.add_argument("--plugin", type=os.path.abspath, action="append", dest="plugins")
    print(dict(rescore(**vars(parser.parse_args()))))
