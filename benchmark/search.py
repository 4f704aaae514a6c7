"""Time to search a library of 50,000 problems, and to start the window with it. The start needs a display."""

import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmark.invented import TAGS, invented_problem
from benchmark.report import machine, percentile, timing
from benchmark.start_up import CHALKPROOF, launch
from chalkproof.library.catalogue import add_tag, entries, set_due
from chalkproof.library.database import Library
from chalkproof.library.opening import open_library
from chalkproof.library.problems import add_problem
from chalkproof.library.search import Query, search

_PROBLEMS, _SCREENFUL, _ROUNDS, _LAUNCHES = 50_000, 50, 3, 11
_TEXTS = {
    "no text": [""],
    "very common": ["the", "find", "x", "2", "=", "的", "求", "已知", "of the", "find the value of x"],
    "English": ["triangles", "accelerating", "resist", "solve equation", "probability red", "Maya tickets", "zebra"],
    "Chinese": ["圆", "方程", "三角形", "三角形面积", "等差数列 公差", "电阻", "小明", "求加速度"],
    "formulas": ["x^2", "x²", r"x^{2} - 7x", r"\frac{1}{2}", "√3", "∠C = 90°", "sin x", "f(x)", "x^2 方程"],
}
_FILTERS: tuple[dict, ...] = (
    {},
    {"topic": "equations"},
    {"verdict": "verified"},
    {"tag": TAGS[0]},
    {"due_by": 15.0},
    {"topic": "geometry", "verdict": "contradicted", "tag": TAGS[1]},
)


def _fill(library: Library) -> None:
    chance = random.Random(0)
    with library.writing():
        ids = [add_problem(library, invented_problem(chance)).id for _ in range(_PROBLEMS)]
        for tag in TAGS:
            add_tag(library, chance.sample(ids, _PROBLEMS // 10), tag)
        for problem_id in chance.sample(ids, _PROBLEMS // 5):
            set_due(library, problem_id, chance.uniform(0, 30))


def _searches(library: Library, texts: list[str]) -> Iterator[float]:
    """As the Library page does it: all the matching ids, then a screenful of entries."""
    for query in [Query(text, in_solutions=True, **filters) for text in texts for filters in _FILTERS] * _ROUNDS:
        start = time.perf_counter()
        entries(library, search(library, query)[:_SCREENFUL])
        yield time.perf_counter() - start


def _report(name: str, seconds: list[float]) -> None:
    median, p95, worst = (1000 * percentile(seconds, share) for share in (0.5, 0.95, 1))
    print(f"{name}: median {median:.0f} ms, p95 {p95:.0f} ms, worst {worst:.0f} ms, n = {len(seconds)}")


def _compare_start_up(empty: str, full: str) -> None:
    pairs = [(launch(CHALKPROOF, empty), launch(CHALKPROOF, full)) for _ in range(_LAUNCHES)]
    without, with_all = zip(*pairs, strict=True)
    print(f"start-up with none: {timing(without)}\nstart-up with {_PROBLEMS:,}: {timing(with_all)}")
    print(f"ratio: {statistics.median(with_all) / statistics.median(without):.2f}")


def main() -> None:
    print(machine())
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        with open_library(Path(full)) as library:
            _fill(library)
            seconds = {kind: list(_searches(library, texts)) for kind, texts in _TEXTS.items()}
        for kind, times in seconds.items():
            _report(kind, times)
        _report("all searches", [each for times in seconds.values() for each in times])
        _compare_start_up(empty, full)


if __name__ == "__main__":
    main()
