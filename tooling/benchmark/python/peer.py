"""Times Math-Verify on every core. Reads rows {gold, response, isRight}; prints rows a second."""

import json
import os
import sys
import time
from itertools import groupby
from multiprocessing import Pool

from math_verify import parse, verify

WARM_UP_TASKS = 100


def grade(task: tuple[str, list[str]]) -> list[bool]:
    gold, responses = task
    key = parse(gold)  # Once for all of a task's responses, in the peer's favour.
    return [verify(key, parse(response)) for response in responses]


def main() -> None:
    rows = json.load(sys.stdin)
    tasks = [
        (gold, [row["response"] for row in group])
        for gold, group in groupby(rows, lambda row: str(row["gold"]))
    ]
    with Pool(len(os.sched_getaffinity(0))) as pool:
        pool.map(grade, tasks[-WARM_UP_TASKS:], chunksize=1)
        start = time.perf_counter()
        graded = pool.map(grade, tasks, chunksize=16)
        seconds = time.perf_counter() - start
    if [verdict for task in graded for verdict in task] != [row["isRight"] for row in rows]:
        sys.exit("Math-Verify misjudged a response, so its rate is not comparable")
    print(len(rows) / seconds)


if __name__ == "__main__":
    main()
