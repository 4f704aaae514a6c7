"""Checking a solution, marking it, and sending it back to its model when a check has failed."""

from collections.abc import Mapping
from functools import partial

from chalkproof.checking.examining.examine import examine
from chalkproof.diagrams import figures
from chalkproof.pipeline import jobs
from chalkproof.pipeline.engine import Tools
from chalkproof.spec import AnswerSpec, Quality, Remark, Revision, Stage, Verdict, Work
from chalkproof.system.errors import ChalkproofError

_ROUNDS: Mapping[Quality, int] = {"fast": 0, "balanced": 1, "high": 2}
_WORST_FIRST: tuple[Verdict, ...] = ("contradicted", "unchecked", "partly_checked", "verified")


def validate(work: Work, tools: Tools) -> Work | None:
    if not work.problem:
        return None
    # Solving ran out of time, so there is no answer to check, and no time to start the worker again.
    if any(setback.code == "time_limit" and setback.stage == Stage.SOLVE for setback in work.setbacks):
        return None
    further = tools.engine.further_checks(work, tools.cancel)
    job = partial(jobs.validate, work.problem, work.diagram, work.solution, work.language, further)
    return work.but(report=tools.worker.call(job, jobs.CHECKING_SECONDS, tools.cancel))


def grade(work: Work, tools: Tools) -> Work | None:
    if not (work.problem and work.solution and work.report) or work.status == "failed":
        return None
    further: tuple[Remark, ...] = ()
    fallback = ""
    if work.preferences.quality == "high" and not tools.is_recheck:
        try:
            further = tools.engine.examine(work, work.problem, work.solution, tools.cancel)
        except ChalkproofError as error:
            fallback = error.words.say(work.language)
    has_figure = work.diagram is not None
    exam = examine(work.problem, work.solution, work.report, work.language, has_figure=has_figure, further=further)
    return work.but(exam=exam.but(fallback=fallback))


def revise(work: Work, tools: Tools) -> Work | None:
    """Keeps the best solution so far. A recheck follows the user's own edit, which no model may write over."""
    if tools.is_recheck or not tools.engine.revises:
        return None
    best, revisions = work, list(work.revisions)
    while len(revisions) < _ROUNDS[work.preferences.quality] and best.solution and (faults := _faults(best)):
        sent = Revision(faults=faults, before=best.solution)
        try:
            revised = _revised(best, best.solution, (*faults, *_advice(work)), tools)
        except ChalkproofError as error:
            revisions.append(sent.but(failure=error.words.say(work.language)))
            break
        is_better = _merit(revised) > _merit(best)
        verdict = revised.report.verdict if revised.report else "unchecked"
        revisions.append(sent.but(after=revised.solution, verdict=verdict, kept=is_better))
        best = revised if is_better else best
    if best is not work:
        best = grade(best, tools) or best
    return best.but(revisions=tuple(revisions)) if revisions else None


def _faults(work: Work) -> tuple[str, ...]:
    """The evidence of the failed checks; none if the givens conflict, which no solution can mend."""
    failed = [check for check in work.report.checks if check.outcome == "failed"] if work.report else []
    if any(check.code for check in failed):
        return ()
    has_parts = work.problem is not None and len(work.problem.questions) > 1
    return tuple(f"({c.part + 1}) {c.detail}" if has_parts and c.part is not None else c.detail for c in failed)


def _advice(work: Work) -> list[str]:
    remarks = work.exam.remarks if work.exam else ()
    return [f"{r.message} {r.mend}" for r in remarks if r.kind in ("missing_step", "jump", "missing_unit")]


def _revised(work: Work, solution: AnswerSpec, faults: tuple[str, ...], tools: Tools) -> Work:
    assert work.problem
    solution = tools.engine.revise(work, work.problem, solution, faults, tools.cancel)
    diagram = figures.with_solution(work.diagram, work.problem, solution) if work.diagram else None
    revised = work.but(solution=solution, diagram=diagram, report=None)
    return validate(revised, tools) or revised


def _merit(work: Work) -> tuple[int, ...]:
    """Answered parts count first, so that leaving out a hard part is no way to improve."""
    if not (work.solution and work.report):
        return (0,)
    answered = len({answer.part for answer in work.solution.answers})
    failed = sum(check.outcome == "failed" for check in work.report.checks)
    return answered, _WORST_FIRST.index(work.report.verdict), work.report.parts.count("verified"), -failed
