"""One row of annotations a line on stdin, one request a line on stdout."""

import json
import sys

from benchmark.geometry3k.problems import problem_of


def main() -> None:
    for line in filter(bytes.strip, sys.stdin.buffer):
        problem = problem_of(json.loads(line))
        print(json.dumps({"op": "solve", "problem": problem.model_dump(mode="json", exclude_defaults=True)}))


if __name__ == "__main__":
    main()
