"""A finished Work as programs get it: from the Python API, from `op` and from `solve --json`."""

from pydantic import Field

from chalkproof.diagrams.figures import scene_of
from chalkproof.diagrams.svg import to_svg
from chalkproof.export.markdown import sheet_markdown
from chalkproof.export.report import report_sheet
from chalkproof.pipeline import marking
from chalkproof.spec import (
    Answer,
    AnswerSpec,
    Check,
    DiagramSpec,
    ExamReport,
    Model,
    ProblemSpec,
    Revision,
    Status,
    Uncertainty,
    Usage,
    ValidationReport,
    Verdict,
    Work,
)


class Result(Model):
    """What came of solving one problem."""

    status: Status
    verdict: Verdict
    answers: tuple[Answer, ...]
    uncertainties: tuple[Uncertainty, ...] = Field(
        description="All that is open: in the reading, or unsolved, and why."
    )
    checks: tuple[Check, ...]
    markdown: str
    svg: str | None
    problem: ProblemSpec | None = Field(description="Null only when nothing could be read.")
    diagram: DiagramSpec | None
    solution: AnswerSpec | None
    exam: ExamReport | None = Field(description="The examiner's remarks, and a mark that is an internal estimate.")
    revisions: tuple[Revision, ...]
    usage: Usage


def result_of(work: Work) -> Result:
    unsolved = work.solution.unsolved if work.solution else ()
    return Result(
        status=work.status,
        verdict=work.verdict,
        answers=work.solution.answers if work.solution else (),
        uncertainties=(
            *(work.problem.uncertainties if work.problem else ()),
            *(Uncertainty(kind="missing", message=entry.reason, code="unsolved") for entry in unsolved),
            *(Uncertainty(kind="missing", message=s.message, code=s.code) for s in work.setbacks),
        ),
        checks=report_of(work).checks,
        markdown=sheet_markdown(report_sheet(work)),
        svg=to_svg(scene_of(work.diagram)) if work.diagram else None,
        problem=work.problem,
        diagram=work.diagram,
        solution=work.solution,
        exam=work.exam,
        revisions=work.revisions,
        usage=work.usage,
    )


def report_of(work: Work) -> ValidationReport:
    return work.report or marking.unchecked([setback.message for setback in work.setbacks], work.language)
