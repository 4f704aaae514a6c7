"""Marks an answer or a working that a person typed: against its problem, or against a key. Always offline."""

from collections.abc import Sequence
from functools import partial

from chalkproof.geometry.survey import refers_to_a_figure
from chalkproof.maths.worker import Worker
from chalkproof.pipeline import jobs
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Check, Comparison, ValidationReport, Work
from chalkproof.spec.marking import Feedback, Rubric, reading_key
from chalkproof.spec.prose import literal
from chalkproof.spec.report import WorkingReport
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError, InputError
from chalkproof.system.language import Language, Words, language_of
from chalkproof.system.limits import MAX_COMPUTING_SECONDS, MAX_STATEMENT_CHARACTERS


def check_answer(text: str, answer: str, language: Language | None, worker: Worker, cancel: Cancel) -> ValidationReport:
    _require_short(answer)
    language = language or language_of(text)
    try:
        job = partial(jobs.check_answer, read_statement(text), answer, language)
        return worker.call(job, MAX_COMPUTING_SECONDS, cancel)
    except ChalkproofError as error:
        return unchecked([error.words.say(language)], language)


def check_working(
    text: str, steps: tuple[str, ...], language: Language | None, worker: Worker, cancel: Cancel
) -> WorkingReport:
    _require_short("\n".join(steps))
    language = language or language_of(text)
    try:
        job = partial(jobs.check_working, read_statement(text), steps, language)
        return worker.call(job, MAX_COMPUTING_SECONDS, cancel)
    except ChalkproofError as error:
        return WorkingReport(
            first_wrong=None, lines=unchecked([error.words.say(language)], language).checks * len(steps)
        )


def mark_working(
    work: Work, steps: Sequence[str], rubric: Rubric | None, language: Language, worker: Worker, cancel: Cancel
) -> Feedback:
    """For the pupil. Only a confirmed rubric for this very reading gives marks."""
    _require_short("\n".join(steps))
    if not (lines := tuple(step.strip() for step in steps if step.strip())):
        raise InputError("no_working", Words("There is no working to check.", "没有可以检查的解题过程。"))
    if not (problem := work.problem):
        raise InputError("not_read", Words("The problem has not been read yet.", "题目尚未读取。"))
    applies = rubric and rubric.reading == reading_key(problem) and not lacks_its_figure(work)
    job = partial(jobs.give_feedback, problem, lines, rubric if applies else None, language)
    return worker.call(job, MAX_COMPUTING_SECONDS, cancel).but(lacks_figure=lacks_its_figure(work))


def lacks_its_figure(work: Work) -> bool:
    """Whether the statement points to a figure that is not there, and its words alone do not settle the answer."""
    if not work.problem or not refers_to_a_figure(work.problem) or work.verdict == "verified":
        return False
    return not work.pictures or any(doubt.kind == "missing" for doubt in work.problem.uncertainties)


def compare(expected: str, given: str, language: Language | None, worker: Worker, cancel: Cancel) -> Comparison:
    _require_short(expected, given)
    language = language or language_of(expected + given)
    try:
        return worker.call(partial(jobs.compare, expected, given, language), MAX_COMPUTING_SECONDS, cancel)
    except ChalkproofError as error:
        return Comparison(equal=None, reason=literal(error.words.say(language)))


def unchecked(causes: list[str], language: Language) -> ValidationReport:
    """The report when checking never ran."""
    name = Words("Checking", "核验").say(language)
    skipped = (Check(name=name, outcome="skipped", detail=literal(cause), role="require") for cause in causes)
    return ValidationReport(verdict="unchecked", checks=tuple(skipped))


def _require_short(*answers: str) -> None:
    if max(map(len, answers)) > MAX_STATEMENT_CHARACTERS:
        words = Words(
            f"The answer is longer than the limit of {MAX_STATEMENT_CHARACTERS:,} characters.",
            f"答案超过了 {MAX_STATEMENT_CHARACTERS:,} 个字符的上限。",
        )
        raise InputError("answer_too_long", words)
