"""The requests of the tests' cases, as material for benchmarks."""

import json
from pathlib import Path
from typing import Any

TESTS = Path(__file__).parents[1] / "tests"


def requests(op: str, files: str = "*") -> list[dict[str, Any]]:
    paths = sorted(TESTS.glob(f"cases/{files}.jsonl"))
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    return [request for line in lines if (request := json.loads(line)["request"])["op"] == op]


def statements() -> list[str]:
    """The typed problems of each subject."""
    solving = (request for subject in ("algebra", "geometry", "physics") for request in requests("solve", subject))
    return [request["text"] for request in solving if "text" in request]
