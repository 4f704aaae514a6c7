"""Time from launching `chalkproof solve` on a screenshot to its end, in a new process and a new home each time.

Give the path of another `chalkproof` program, such as the frozen app's, to time that one.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmark.report import machine, timing

_ROUNDS = 5
_ROOT = Path(__file__).resolve().parents[1]
_SCREENSHOTS = (
    _ROOT / "resources/samples/quadratic.png",
    _ROOT / "resources/samples/triangle.png",
    _ROOT / "tests/cases/images/chinese.png",
)


def solve(program: Sequence[str], screenshot: Path) -> float:
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        reply = subprocess.check_output(
            [*program, "solve", "--json", screenshot], env={**os.environ, "CHALKPROOF_HOME": home}
        )
        seconds = time.perf_counter() - start
    if json.loads(reply)["verdict"] != "verified":
        raise SystemExit(f"{screenshot.name} was not verified.")
    return seconds


def _processor_seconds() -> float:
    spent = os.times()
    return spent.children_user + spent.children_system


def main() -> None:
    program = sys.argv[1:] or [sys.executable, "-m", "chalkproof"]
    print(machine())
    for screenshot in _SCREENSHOTS:
        before = _processor_seconds()
        seconds = [solve(program, screenshot) for _ in range(_ROUNDS)]
        processor = (_processor_seconds() - before) / _ROUNDS
        print(f"{screenshot.name}: {timing(seconds)}; {processor:.2f} s of processor time in both processes")


if __name__ == "__main__":
    main()
