"""A case, what came of reading and solving it, and the shape of a subset."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Protocol, TypeVar

from chalkproof.diagrams.figures import decide
from chalkproof.pipeline.engine import Engine, Tools
from chalkproof.pipeline.rereading import one_reading
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec import Picture, Stage, Work
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError


class Case(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def picture(self) -> Picture: ...


C = TypeVar("C", bound=Case)


class Look(NamedTuple):
    """What varies a generated subset. With no font, each subset takes its own in turn."""

    seed: int = 0
    font: str | None = None


@dataclass(frozen=True)
class Trial(Generic[C]):
    case: C
    work: Work
    seconds: float
    planted: Work | None = None


@dataclass(frozen=True)
class Subset(Generic[C]):
    """`measures` gives the rows of the report, and `faults` what went wrong in one trial.

    `plant` spoils a solution, to see whether the checks catch it.
    """

    name: str
    cases: Callable[[Look], Iterable[C]]
    measures: Callable[[Sequence[Trial[C]]], dict[str, str]]
    faults: Callable[[Trial[C]], Sequence[str]]
    plant: Callable[[Work], Work | None] = lambda _: None


def run_trial(case: C, pipeline: Pipeline, engine: Engine, *, is_baseline: bool = False) -> Trial[C]:
    started = time.perf_counter()
    work = Work(pictures=(case.picture,))
    work = _one_pass(work, pipeline, engine) if is_baseline else pipeline.finish(work, engine)
    return Trial(case, work, time.perf_counter() - started)


def with_planted(trial: Trial[C], subset: Subset[C], pipeline: Pipeline, engine: Engine) -> Trial[C]:
    """A recheck calls no model. A baseline's trial was never checked, and so neither is what is planted in it."""
    planted = subset.plant(trial.work)
    if planted and trial.work.report:
        planted = pipeline.finish(planted.edited(Stage.VALIDATE), engine)
    return replace(trial, planted=planted)


def _one_pass(work: Work, pipeline: Pipeline, engine: Engine) -> Work:
    """The first reading as it comes, solved and left unchecked."""
    with suppress(ChalkproofError):
        problem = one_reading(work, Tools(engine, pipeline.worker, Cancel()))
        work = work.but(problem=problem, decision=decide(problem, work.figure_choice))
    run = pipeline.run(work.but(stale_from=Stage.PLAN, usage=engine.take_usage()), engine, Cancel())
    return next(progress.work for progress in run if progress.stage is Stage.VALIDATE)


def share(count: int, total: int) -> str:
    return f"{count / total:.3f} ({count}/{total})" if total else "n/a"
