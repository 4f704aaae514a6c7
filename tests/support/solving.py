"""A problem from one line: `task | targets | conditions | form`, each a list split by semicolons."""

from chalkproof.solving.solve import solve
from chalkproof.spec import Fact, Option, ProblemSpec, Question


def problem_of(line, options=()):
    task, targets, conditions, form = (
        [item.strip() for item in field.split(";") if item.strip()] for field in [*line.split(" | "), "", "", ""][:4]
    )
    return ProblemSpec(
        text="",
        conditions=tuple(Fact(formal=formal) for formal in conditions),
        questions=(Question(task=task[0], targets=tuple(targets), form=tuple(form)),),
        options=tuple(
            Option(letter=letter, text=text, formal=text) for letter, text in zip("ABCD", options, strict=False)
        ),
    )


def solved(line, mode="exam", language="en", options=()):
    return solve(problem_of(line, options), mode, language)
