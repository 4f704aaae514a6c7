"""Reads and solves each case from its picture, and writes a report in Markdown."""

import argparse
import itertools
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmark.reading.figures.subsets import subset_in
from benchmark.reading.subsets import SUBSETS
from benchmark.reading.trials import Look, Subset, Trial, run_trial, with_planted
from benchmark.report import machine
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec.answer import BUILTIN
from chalkproof.system.errors import ChalkproofError


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        report = "\n".join(_report(options))
        print(report)
        options.report.parent.mkdir(parents=True, exist_ok=True)
        options.report.write_text(report, encoding="utf-8")
    except (ChalkproofError, OSError) as error:
        parser.exit(2, f"{error}\n")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmark.reading", description=__doc__)
    parser.add_argument("--engine", default=BUILTIN, help="builtin, or the name of a model profile")
    parser.add_argument("--subset", action="append", choices=[each.name for each in SUBSETS], help="may be repeated")
    parser.add_argument("--cases", type=Path, metavar="FILE", help="your own cases, as JSON Lines")
    parser.add_argument("--limit", type=_count, metavar="N", help="the first N cases of each subset")
    parser.add_argument("--baseline", action="store_true", help="one pass, with no checks or rereading")
    parser.add_argument("--seed", type=int, default=0, help="other numbers and shapes")
    parser.add_argument("--font", help="an installed font family, in place of the set's own")
    parser.add_argument("--report", type=Path, default=Path("build/reading.md"), metavar="FILE")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("give a whole number above 0")
    return int(text)


def _report(options: argparse.Namespace) -> Iterator[str]:
    subsets = [subset_in(options.cases)] if options.cases else []
    subsets += [
        each for each in SUBSETS if each.name in (options.subset or ()) or not (options.subset or options.cases)
    ]
    way = "baseline: one pass, no checks or rereading" if options.baseline else "with checks and rereading"
    yield f"# Reading benchmark\n\nEngine `{options.engine}`, {way}. Seed {options.seed}. {machine()}.\n"
    if options.engine == BUILTIN:
        yield "Hosted models: not measured.\n"
    with closing(Pipeline()) as pipeline:
        engine = pipeline.engine(options.engine)
        pipeline.warm_up()
        for subset in subsets:
            cases = itertools.islice(subset.cases(Look(options.seed, options.font)), options.limit)
            trials = (run_trial(case, pipeline, engine, is_baseline=options.baseline) for case in cases)
            yield from _section(subset, [with_planted(trial, subset, pipeline, engine) for trial in trials])


def _section(subset: Subset[Any], trials: Sequence[Trial[Any]]) -> Iterator[str]:
    yield f"## {subset.name} (n = {len(trials)})\n"
    setbacks = [setback for trial in trials for setback in trial.work.setbacks]
    if setbacks and not any(trial.work.problem for trial in trials):
        yield f"Nothing could be read, so this subset is not measured. {setbacks[0].message}\n"
        return
    yield "| measure | value |\n|---|---|"
    yield from (f"| {name} | {value} |" for name, value in subset.measures(trials).items())
    yield ""
    yield from (f"- `{trial.case.name}`: {'; '.join(faults)}" for trial in trials if (faults := subset.faults(trial)))
    yield ""


if __name__ == "__main__":
    main()
