"""What each stage does to a Work, and what it leaves empty when it has nothing to give."""

from collections.abc import Callable

from chalkproof.diagrams import figures
from chalkproof.pipeline import reviewing
from chalkproof.pipeline.engine import Tools
from chalkproof.pipeline.rereading import agreeing_reading
from chalkproof.reading.alternatives import with_open_doubts
from chalkproof.reading.consistency.conflicts import with_conflicts
from chalkproof.spec import Stage, Work


def _recognise(work: Work, tools: Tools) -> Work | None:
    return work.but(problem=with_open_doubts(agreeing_reading(work, tools), work))


def _decide(work: Work, _: Tools) -> Work | None:
    if not work.problem:
        return None
    # Every reading passes here, whoever made it, and again after an edit, which may make or mend a conflict.
    problem = with_conflicts(work.problem)
    return work.but(problem=problem, decision=figures.decide(problem, work.figure_choice))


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
    return work.but(solution=solution, diagram=diagram, revisions=())


# A stage gives None when it has nothing to do. Then, or when it fails, the field named here is emptied.
STAGES: dict[Stage, tuple[Callable[[Work, Tools], Work | None], str | None]] = {
    Stage.RECOGNISE: (_recognise, "problem"),
    Stage.DECIDE: (_decide, "decision"),
    Stage.PLAN: (_plan, "diagram"),
    Stage.RENDER: (_render, "diagram"),
    Stage.SOLVE: (_solve, "solution"),
    Stage.VALIDATE: (reviewing.validate, "report"),
    Stage.GRADE: (reviewing.grade, "exam"),
    Stage.REVISE: (reviewing.revise, None),
}
