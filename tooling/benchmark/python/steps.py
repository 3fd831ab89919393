"""Times the TRL reward function. Reads a step of rows from each line; prints their milliseconds."""

import json
import sys
import time

from mathcheck_rl.trl import Reward


def main() -> None:
    steps = [json.loads(line) for line in sys.stdin]
    reward = Reward()
    times = []
    for rows in steps:
        completions = [row["response"] for row in rows]
        answers = [
            json.dumps({"specification": row["specification"], "format": row.get("format")})
            for row in rows
        ]
        start = time.perf_counter()
        rewards = reward(completions=completions, answer=answers)
        times.append(1000 * (time.perf_counter() - start))
        if rewards != [float(row["isRight"]) for row in rows]:
            sys.exit("a reward is wrong")
    print(json.dumps(times))


if __name__ == "__main__":
    main()
