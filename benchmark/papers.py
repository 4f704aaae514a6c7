"""Time and peak memory of papers of several lengths, through the real queue. Each runs in a process of its own.

python -m benchmark.papers [--pages 1 10 100] [--kinds text scanned]
"""

import argparse
import multiprocessing
import random
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import typst
from PIL import Image

from benchmark.report import machine
from chalkproof.library.opening import open_library
from chalkproof.library.papers.overview import overview_of
from chalkproof.library.papers.queue import PaperQueue
from chalkproof.library.papers.store import add_paper
from chalkproof.pipeline.run import Pipeline
from chalkproof.reading.pictures import decode, open_picture, picture_from_bytes
from chalkproof.reading.read import pages_of
from chalkproof.spec import Preferences
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.cancelling import Cancel

_PROBLEMS = (
    "Solve ${a}x + {b} = {c}$. #h(1fr) [2 marks]",
    "Expand $(x + {a})(x - {b})$.",
    "The sum of two numbers is {c} and their difference is {a}. Find the two numbers.",
    "Let $f(x) = x^2 - {a}x + {b}$.\n\n(a) Find $f({b})$.\n\n(b) Find $f({a})$.",
    "Evaluate $display({a}/{c} + 1/{b})$.",
    "Solve the simultaneous equations $ x + y = {c} $ $ x - y = {a} $",
    "In triangle $A B C$, $angle A = 90 degree$, $A B = {a}$ and $A C = {b}$. Find $B C$.",
    "Solve the inequality ${a}x - {b} < {c}$.",
)


class Measure(NamedTuple):
    """Times are in seconds. The processor's time is that of the main process, which does the reading."""

    reading: float
    reading_processor: float
    whole: float
    peak_megabytes: float
    problems: int
    verified: int


def typeset_paper(pages: int) -> bytes:
    chance = random.Random(0)
    source = '#set page(paper: "a4", numbering: "1")\n#set par(spacing: 2.4em)\n'
    for page in range(pages):
        for number, problem in enumerate(_PROBLEMS, 1 + page * len(_PROBLEMS)):
            values = {"a": chance.randint(2, 9), "b": chance.randint(2, 9), "c": chance.randint(11, 40)}
            source += f"{number}\\. {problem.format(**values)}\n\n"
        source += "#pagebreak(weak: true)\n"
    return bytes(typst.compile(source.encode(), ignore_system_fonts=True))


def write_scan(typeset: bytes, path: Path) -> None:
    """Each page as a JPEG at 200 dpi, a little askew."""
    chance = random.Random(0)
    for page in pages_of(picture_from_bytes(typeset, "paper.pdf")):
        askew = decode(page).convert("L").rotate(chance.uniform(-1, 1), Image.Resampling.BICUBIC, fillcolor=255)
        askew.save(path, "PDF", resolution=200, append=page.page > 0)


def write_paper(kind: str, pages: int, path: Path) -> None:
    if kind == "text":
        path.write_bytes(typeset_paper(pages))
    else:
        write_scan(typeset_paper(pages), path)


def measure(path: Path) -> Measure:
    """From a warm start, as in a window that has been open for a moment."""
    pipeline = Pipeline()
    pipeline.warm_up()
    with open_library(path.with_suffix("")) as library:
        start, processor_start = time.perf_counter(), time.process_time()
        paper = add_paper(library, [open_picture(path)], Preferences())
        steps = PaperQueue(library, paper).run(pipeline, pipeline.engine(BUILTIN), Cancel())
        next(step for step in steps if step.kind == "problem")
        reading, processor = time.perf_counter() - start, time.process_time() - processor_start
        for _ in steps:
            pass
        whole, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        entries = overview_of(library, paper).entries
    pipeline.close()
    return Measure(reading, processor, whole, peak, len(entries), sum(each.standing == "verified" for each in entries))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs="+", default=[1, 10, 100])
    parser.add_argument("--kinds", nargs="+", choices=["text", "scanned"], default=["text", "scanned"])
    arguments = parser.parse_args()
    print(machine())
    print("| kind | pages | reading, s | its processor time, s | with solving, s | peak, MB | found | verified |")
    print("|---" * 8 + "|")
    fresh_processes = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as folder, fresh_processes:
        for kind in arguments.kinds:
            for pages in arguments.pages:
                path = Path(folder, f"{kind}-{pages}.pdf")
                fresh_processes.submit(write_paper, kind, pages, path).result()
                found = fresh_processes.submit(measure, path).result()
                print(
                    f"| {kind} | {pages} | {found.reading:.1f} | {found.reading_processor:.1f} | {found.whole:.1f}"
                    f" | {found.peak_megabytes:.0f} | {found.problems} of {pages * len(_PROBLEMS)}"
                    f" | {found.verified} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
