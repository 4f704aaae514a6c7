"""Trials in which the answer is right and the figure is spoilt. Every one must be Contradicted."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from random import Random

from benchmark.fault_injection.apparatus import APPARATUS_FAULTS
from benchmark.fault_injection.figure_fault import FigureFault
from benchmark.fault_injection.plots import PLOT_FAULTS
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec import Preferences, ProblemSpec, Stage, Verdict, Work
from chalkproof.spec.answer import BUILTIN

FIGURE_FAULTS: Mapping[str, FigureFault] = {**APPARATUS_FAULTS, **PLOT_FAULTS}
# The same figures before they are spoilt, since checks that failed every figure would also catch every fault.
FIGURE_CONTROL = "no fault in the figure"


def figure_verdicts(pipeline: Pipeline, each: int, seed: int) -> Iterator[tuple[str, Counter[Verdict]]]:
    """For every fault and then for the control, how `each` trials were judged."""
    engine = pipeline.engine(BUILTIN)
    control: Counter[Verdict] = Counter()
    for name, (problems, spoil) in FIGURE_FAULTS.items():
        chance = Random(f"{seed} {name}")
        counts: Counter[Verdict] = Counter()
        for make in islice(cycle(problems), each):
            work = pipeline.finish(_work_on(make(chance)), engine)
            control[work.verdict] += 1
            spoilt = work.edited(Stage.VALIDATE, diagram=spoil(work.diagram, chance))
            counts[pipeline.finish(spoilt, engine).verdict] += 1
        yield name, counts
    yield FIGURE_CONTROL, control


def _work_on(problem: ProblemSpec | str) -> Work:
    preferences = Preferences(quality="fast")
    if isinstance(problem, str):
        return Work(statement=problem, preferences=preferences)
    return Work(problem=problem, stale_from=Stage.DECIDE, preferences=preferences)
