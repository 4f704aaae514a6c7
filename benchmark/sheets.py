"""Time to export 40 solved problems as one sheet, each time in a fresh process that has typeset nothing yet."""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmark.report import machine, timing
from chalkproof.export.layouts import Entry, lay_out
from chalkproof.export.sheet_files import Output, sheet_files, write_files
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec import Work

_ROUNDS = 5
_RUNS = (("solutions", "pdf"), ("pupil", "pdf"), ("key", "pdf"), ("solutions", "docx"))
_STATEMENTS = (
    "Solve x^2 - {b}x + {a} = 0.",
    "In △ABC, ∠C = 90°, AC = {a} and BC = {b}. Find AB.",
    "Solve the simultaneous equations 2x + 3y = {b} and x - y = {a}.",
    "A 12 V battery is connected in series with a {a} Ω resistor and a {b} Ω resistor. Find the current.",
    "Let f(x) = x^2 - {a}x. (a) Solve f(x) = 0. (b) Find f({b}).",
    "Which of these is a root of x - {a} = 10?\nA. {a}\nB. 1{a}\nC. 2{a}\nD. 3{a}",
    "解不等式 (x - {a})/(x + {b}) > 0。",
    "在△ABC中，∠A = {a}0°，∠B = {b}°，求∠C。",
    "质量为 {a} kg 的物块沿倾角为 30°的斜面下滑，动摩擦因数为 0.2，g 取 10 m/s²，求物块的加速度。",
    "计算：1/{a} + 3/{b}",
)


def _solved() -> list[Work]:
    statements = [each.format(a=a, b=a + 7) for a in range(2, 6) for each in _STATEMENTS]
    pipeline = Pipeline()
    try:
        return [pipeline.finish(Work(statement=each), pipeline.engine("builtin")) for each in statements]
    finally:
        pipeline.close()


def _export(works: list[Work], layout: str, kind: str) -> tuple[float, float]:
    """By the clock, and in CPU time: drawing the figures, loading the fonts, typesetting and writing."""
    with TemporaryDirectory() as folder:
        clock, processor = time.perf_counter(), time.process_time()
        sheet = lay_out([Entry(work) for work in works], layout)
        write_files(sheet_files(sheet, Path(folder), "sheet", Output([kind])))
        return time.perf_counter() - clock, time.process_time() - processor


def main() -> None:
    works = _solved()
    verified, drawn = sum(work.verdict == "verified" for work in works), sum(bool(work.diagram) for work in works)
    print(f"{machine()}\n{len(works)} problems, {verified} Verified, {drawn} with a figure")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for layout, kind in _RUNS:
            clock, processor = zip(
                *(fresh.submit(_export, works, layout, kind).result() for _ in range(_ROUNDS)), strict=True
            )
            print(f"{layout}, {kind}: {timing(clock)}; CPU {timing(processor)}")


if __name__ == "__main__":
    main()
