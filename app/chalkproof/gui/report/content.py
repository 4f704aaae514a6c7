"""What the report says about a Work: for each part its answer and steps, then every check with its evidence."""

import re
from collections.abc import Iterator
from itertools import groupby

from chalkproof.export import review
from chalkproof.export.answer_prose import answer_prose
from chalkproof.export.statement import part_label
from chalkproof.gui.prose.paragraphs import Paragraph, Span
from chalkproof.gui.words import say
from chalkproof.spec import AnswerSpec, Check, Outcome, ProblemSpec, Stage, Step, ValidationReport, Work
from chalkproof.spec.report import OUTCOME_NAMES, VERDICT_NAMES
from chalkproof.system.language import Words

# What only leads on to the next part.
_JOINER = re.compile(r"[,;，；、 ]*(?:\b(?:and|and then|and hence|then)|并且?)?[, ]*$")
_INDENT = 26
_SMALL = 0.9
_OUTCOME_INKS: dict[Outcome, str] = {"passed": "good", "failed": "bad", "skipped": "neutral"}


def report_paragraphs(work: Work) -> tuple[Paragraph, ...]:
    """What an edit has outdated is greyed: the solution until it is solved again, the checks until they are rerun."""
    if not work.problem:
        return ()
    solution = tuple(_solution(work.problem, work.solution, work)) if work.solution else ()
    checks = tuple(_checks(work.problem, work.report, work.stale_from is not None)) if work.report else ()
    checks += tuple(_review(work.problem, work))
    if work.stale_from not in (None, Stage.VALIDATE, Stage.GRADE, Stage.REVISE):
        solution = tuple(map(_greyed, solution))
    return (*solution, *(map(_greyed, checks) if work.stale_from else checks))


def _solution(problem: ProblemSpec, solution: AnswerSpec, work: Work) -> Iterator[Paragraph]:
    for part, question in enumerate(problem.questions):
        if len(problem.questions) > 1:
            verdicts = work.report.parts if work.report and not work.stale_from else ()
            verdict = "  ·  " + say(VERDICT_NAMES[verdicts[part]]) if part < len(verdicts) else ""
            spans = (
                Span(f"{part_label(problem, part)} ", bold=True),
                Span(_JOINER.sub("", question.text)),
                Span(verdict, "muted", scale=_SMALL),
            )
            yield Paragraph(spans, above=22)
        yield from answer_paragraphs(solution, part)
        if places := [place for place, step in enumerate(solution.steps) if step.part == part]:
            yield _heading(Words("Steps", "步骤"))
            for number, place in enumerate(places, start=1):
                yield from (line._replace(passage=place) for line in _step(number, solution.steps[place]))
    if solution.assumptions:
        yield _heading(Words("Assumptions", "假设"))
        yield from (Paragraph((Span(each),), 6, _INDENT, icon="note") for each in solution.assumptions)


def answer_paragraphs(solution: AnswerSpec, part: int) -> Iterator[Paragraph]:
    if answers := solution.answers_to(part):
        text = ",   ".join(answer_prose(answer, solution.language) for answer in answers)
        lead = Span(say(Words("Answer", "答案")) + "    ", "accent", bold=True, scale=_SMALL)
        yield Paragraph((lead, Span(text, scale=1.25)), above=8, wash="accent_wash")
    for unsolved in solution.unsolved:
        if unsolved.part == part:
            lead = Span(say(Words("Not solved", "未能求解")) + "\n", "warning", bold=True, scale=_SMALL)
            yield Paragraph((lead, Span(unsolved.reason)), above=8, wash="warning_wash")


def _step(number: int, step: Step) -> Iterator[Paragraph]:
    yield Paragraph((Span(step.content),), 9, _INDENT, number=f"{number}.")
    if step.reason:
        yield Paragraph((Span(step.reason, "muted", scale=_SMALL),), 1, _INDENT)
    if step.note:
        yield Paragraph((Span(step.note, scale=_SMALL),), 4, _INDENT, wash="neutral_wash")


def _checks(problem: ProblemSpec, report: ValidationReport, stale: bool) -> Iterator[Paragraph]:
    if report.checks:
        yield _heading(Words("Checks, before the change", "检查（改动之前）") if stale else Words("Checks", "检查"))
    order: list[Outcome] = ["failed", "skipped", "passed"]
    checks = sorted(report.checks, key=lambda check: order.index(check.outcome))
    for _, alike in groupby(checks, lambda check: (check.part, check.name, check.outcome)):
        yield from _under_one_name(problem, list(alike))


def _under_one_name(problem: ProblemSpec, checks: list[Check]) -> Iterator[Paragraph]:
    first = checks[0]
    ink = _OUTCOME_INKS[first.outcome]
    name = f"{part_label(problem, first.part)} {first.name}".strip()
    spans = Span(name), Span("  " + say(OUTCOME_NAMES[first.outcome]), ink, bold=True, scale=0.85)
    yield Paragraph(spans, 9, _INDENT, icon=first.outcome, icon_ink=ink)
    yield from (Paragraph((Span(each.detail, "muted", scale=_SMALL),), 1, _INDENT) for each in checks if each.detail)


def _review(problem: ProblemSpec, work: Work) -> Iterator[Paragraph]:
    if work.exam:
        yield _heading(review.EXAMINER)
        yield Paragraph((Span(review.mark_line(work.exam, work.language)),), above=8)
        yield from map(_note, review.remarks(work.exam, problem, work.language))
    if work.solution and work.revisions:
        yield _heading(review.REVISIONS)
        for number, revision in enumerate(work.revisions, start=1):
            outcome, *changes = review.changes(revision, number, work.language)
            yield Paragraph((Span(f"{outcome.lead} ", bold=True), Span(outcome.text)), above=8)
            yield from map(_note, changes)


def _note(note: review.Note) -> Paragraph:
    return Paragraph(
        (Span(f"{note.lead} ", "muted", bold=True, scale=_SMALL), Span(note.text, scale=_SMALL)), 6, _INDENT
    )


def _heading(words: Words) -> Paragraph:
    return Paragraph((Span(say(words), "muted", bold=True, scale=_SMALL),), above=18)


def _greyed(paragraph: Paragraph) -> Paragraph:
    spans = tuple(span._replace(ink="muted") for span in paragraph.spans)
    return paragraph._replace(spans=spans, icon_ink="muted", wash=paragraph.wash and "neutral_wash")
