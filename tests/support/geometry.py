"""Geometry problems for tests, from formal readings."""

from chalkproof.geometry.givens import read_givens
from chalkproof.spec import Fact, ProblemSpec, Question


def formals(givens):
    return tuple(given.strip() for given in givens.split(";") if given.strip())


def triangle(givens):
    """The givens of triangle ABC, from readings parted by semicolons."""
    return read_givens(("triangle(ABC)", *formals(givens)))


def problem(givens, targets="", task="evaluate", form=(), **fields):
    return ProblemSpec(
        **{"text": "", **fields},
        type="geometry",
        objects=(Fact(formal="triangle(ABC)"),),
        relations=tuple(Fact(formal=formal) for formal in formals(givens)),
        questions=(Question(task=task, targets=formals(targets), form=form),) if targets else (),
    )


def posed(givens, target, task="evaluate"):
    """A problem about any figure, with no triangle taken for granted."""
    facts = tuple(Fact(formal=formal) for formal in formals(givens))
    return ProblemSpec(text="", type="geometry", relations=facts, questions=(Question(task=task, targets=(target,)),))
