"""Builds a problem and an answer from a line of text each, and validates them."""

from chalkproof.checking.validate import validate
from chalkproof.spec import Answer, AnswerSpec, Fact, ProblemSpec, Question


def pieces(text):
    return tuple(piece.strip() for piece in text.split(";") if piece.strip())


def problem_of(task, givens, targets, form="", **fields):
    return ProblemSpec(
        text="",
        conditions=tuple(Fact(formal=given) for given in pieces(givens)),
        questions=(Question(task=task, targets=pieces(targets), form=pieces(form)),),
        **fields,
    )


def report_on(problem, answers, language="en", choice=None, **fields):
    solution = AnswerSpec(answers=tuple(Answer(latex=latex, choice=choice) for latex in pieces(answers)), **fields)
    return validate(problem, None, solution, language)


def assert_verdict(problem, answers, *verdicts):
    report = report_on(problem, answers)
    assert report.verdict in verdicts, [(check.outcome, check.detail) for check in report.checks]
    assert not any("broke down" in check.detail for check in report.checks)
