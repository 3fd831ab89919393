import contextlib
import json
import os
import subprocess
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
PLUGIN = PROJECT.parent / "test/fixtures/cubes.mjs"
COMMAND = ["node", PROJECT.parents[2] / "apps/cli/bin/mathcheck.js"]

# Each format, and a built-in family and a plugin's.
VARIANTS = [("strict", "bounded_count"), ("reasoning", "cubes")]

UNSUPPORTED = {"kind": "count", "expression": "x +", "start": 0, "stop": 5}
# Takes Lean far longer than IMPATIENT_MS, so it gives a real operational_error.
SLOW = {"kind": "sum", "expression": "pow(x, 10**30, 10**40 + 121)", "start": 0, "stop": 10**6}
IMPATIENT_MS = 700


def column(specification, format="strict"):
    return json.dumps({"specification": specification, "format": format})


def constant(value):
    return {"kind": "evaluate", "expression": str(value)}


def respond(answer, format="strict"):
    thought = "<think>Perhaps ```json\n{}\n```</think>So:\n" if format == "reasoning" else ""
    return f'{thought}```json\n{{"answer": {answer}}}\n```'


def right_row(value):
    return {"specification": constant(value), "response": respond(value)}


def solve(answer_column):
    """An oracle that shares nothing with the product."""
    task = json.loads(answer_column)["specification"]
    if task["kind"] == "cube_root":
        return round(task["cube"] ** (1 / 3))
    return sum(eval(task["expression"], {"x": x}) for x in range(task["start"], task["stop"]))


def mixed_replies(answer_columns, format):
    """Right, wrong, malformed and right again, in turn, with the rewards that they earn."""
    replies = [
        [respond(right, format), respond(right + 1, format), str(right)][index % 3]
        for index, right in enumerate(map(solve, answer_columns))
    ]
    return replies, [float(index % 3 == 0) for index in range(len(replies))]


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def read_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return value


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@contextlib.contextmanager
def serving(*flags, token=""):
    """The URL of a `mathcheck serve`."""
    with subprocess.Popen(
        [*COMMAND, "serve", "--port", "0", *map(str, flags)],
        env={**os.environ, "MATHCHECK_TOKEN": token},
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            yield server.stderr.readline().removeprefix("Listening on ").strip()
        finally:
            server.terminate()
