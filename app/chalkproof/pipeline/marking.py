"""Marks an answer or a working that a person typed: against its problem, or against a key. Always offline."""

from functools import partial

from chalkproof.maths.worker import Worker
from chalkproof.pipeline import jobs
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Check, Comparison, ValidationReport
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
