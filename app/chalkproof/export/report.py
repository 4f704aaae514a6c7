"""The full report on one problem, with every check: what the command line prints and the window copies."""

from collections.abc import Iterator

from chalkproof.export import review
from chalkproof.export.blocks import Block, Bullets, Heading, Paragraph, Sheet
from chalkproof.export.solution import (
    STALE,
    check_prose,
    solution_blocks,
    unstated_givens,
    verdict_words,
)
from chalkproof.export.statement import statement_of
from chalkproof.spec import Work
from chalkproof.spec.prose import literal
from chalkproof.spec.report import OUTCOME_NAMES, VERDICT_MEANINGS
from chalkproof.system.language import Words


def report_sheet(work: Work) -> Sheet:
    blocks = (*_problem(work), *_solution(work), *_verdict(work), *_review(work))
    return Sheet(work.language, blocks)


def _problem(work: Work) -> Iterator[Block]:
    number = work.problem.number if work.problem else ""
    title = Words(f"Problem {number}", f"第 {number} 题") if number else Words("Problem", "题目")
    yield Heading(literal(title.say(work.language)), level=1)
    if text := statement_of(work):
        yield Paragraph(text)
    yield from unstated_givens(work)


def _solution(work: Work) -> Iterator[Block]:
    # Where only a sketch is asked for, the figure is the whole solution.
    if (solution := work.solution) and (solution.steps or solution.answers or solution.unsolved):
        yield Heading(Words("Solution", "解答").say(work.language))
        yield from solution_blocks(work)


def _verdict(work: Work) -> Iterator[Block]:
    language = work.language
    yield Heading(verdict_words(work).say(language))
    yield Paragraph((STALE if work.stale_from else VERDICT_MEANINGS[work.verdict]).say(language))
    notes = [Paragraph(setback.message) for setback in work.setbacks]
    if work.problem and work.report and not work.stale_from:
        for check in work.report.checks:
            outcome = OUTCOME_NAMES[check.outcome]
            lead = Words(f"{outcome.en}:", f"{outcome.zh}：")
            notes.append(Paragraph(check_prose(check, work.problem, language), lead.say(language)))
    if notes:
        yield Bullets(tuple(notes))


def _review(work: Work) -> Iterator[Block]:
    language = work.language
    if work.problem and work.exam and not work.stale_from:
        yield Heading(review.EXAMINER.say(language))
        yield Paragraph(review.mark_line(work.exam, language))
        if remarks := tuple(Paragraph(text, lead) for lead, text in review.remarks(work.exam, work.problem, language)):
            yield Bullets(remarks)
    if work.solution and work.revisions:
        yield Heading(review.REVISIONS.say(language))
        for number, revision in enumerate(work.revisions, 1):
            outcome, *changes = (Paragraph(text, lead) for lead, text in review.changes(revision, number, language))
            yield from (outcome, Bullets(tuple(changes)))
