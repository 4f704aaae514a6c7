"""What each stage does to a Work, and what it leaves empty when it has nothing to give."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from chalkproof.diagrams import figures
from chalkproof.maths.worker import Worker
from chalkproof.pipeline import jobs
from chalkproof.pipeline.engine import Engine
from chalkproof.spec import Stage, Work
from chalkproof.system.cancelling import Cancel


@dataclass(frozen=True)
class Tools:
    engine: Engine
    worker: Worker
    cancel: Cancel


def _recognise(work: Work, tools: Tools) -> Work | None:
    return work.but(problem=tools.engine.recognise(work, tools.cancel))


def _decide(work: Work, _: Tools) -> Work | None:
    return work.but(decision=figures.decide(work.problem)) if work.problem else None


def _plan(work: Work, _: Tools) -> Work | None:
    if not (work.problem and work.decision and work.decision.kind):
        return None
    return work.but(diagram=figures.plan(work.problem, work.decision))


def _render(work: Work, _: Tools) -> Work | None:
    if not work.diagram:
        return None
    # Drawing once shows that the figure can be drawn, and typesets its labels off the window's thread.
    figures.scene_of(work.diagram)
    return work


def _solve(work: Work, tools: Tools) -> Work | None:
    if not (work.problem and work.problem.questions):
        return None
    solution = tools.engine.solve(work, work.problem, tools.cancel)
    diagram = figures.with_solution(work.diagram, work.problem, solution) if work.diagram else None
    return work.but(solution=solution, diagram=diagram)


def _validate(work: Work, tools: Tools) -> Work | None:
    if not work.problem:
        return None
    # Solving ran out of time, so there is no answer to check, and no time to start the worker again.
    if any(setback.code == "time_limit" and setback.stage == Stage.SOLVE for setback in work.setbacks):
        return None
    further = tools.engine.further_checks(work, tools.cancel)
    job = partial(jobs.validate, work.problem, work.diagram, work.solution, work.language, further)
    return work.but(report=tools.worker.call(job, jobs.CHECKING_SECONDS, tools.cancel))


# A stage gives None when it has nothing to do. Then, or when it fails, the field named here is emptied.
STAGES: dict[Stage, tuple[Callable[[Work, Tools], Work | None], str]] = {
    Stage.RECOGNISE: (_recognise, "problem"),
    Stage.DECIDE: (_decide, "decision"),
    Stage.PLAN: (_plan, "diagram"),
    Stage.RENDER: (_render, "diagram"),
    Stage.SOLVE: (_solve, "solution"),
    Stage.VALIDATE: (_validate, "report"),
}
