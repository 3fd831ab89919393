"""Times CPython's plain loop over one of the benchmark's own `count` or `sum` specifications."""

import json
import sys
import time
from typing import Any

BODIES = {"count": "if {}: total += 1", "sum": "total += {}"}
LOOP = """
def loop(start, stop):
    total = 0
    for x in range(start, stop):
        {}
    return total
"""


def main() -> None:
    spec = json.load(sys.stdin)
    names: dict[str, Any] = {}
    exec(LOOP.format(BODIES[spec["kind"]].format(spec["expression"])), names)
    start = time.perf_counter()
    answer = names["loop"](spec["start"], spec["stop"])
    print(json.dumps({"answer": str(answer), "milliseconds": 1000 * (time.perf_counter() - start)}))


if __name__ == "__main__":
    main()
