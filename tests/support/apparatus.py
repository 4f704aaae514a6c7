"""Physics problems and their figures for tests, from formal readings parted by semicolons."""

from chalkproof.diagrams import figures
from chalkproof.spec import Answer, AnswerSpec, Fact, ProblemSpec, Question
from tests.support.figures import planned


def physics_problem(reading, language="en"):
    """Such as `floor; m = 2 kg; F = 10 N | a`."""
    facts, _, targets = ([piece.strip() for piece in side.split(";")] for side in reading.partition("|"))
    return ProblemSpec(
        text="",
        language=language,
        subject="physics",
        type="physics",
        conditions=[Fact(formal=formal) for formal in facts if "=" in formal],
        objects=[Fact(formal=formal) for formal in facts if "=" not in formal],
        questions=[Question(task="evaluate", targets=targets)],
    )


def solved(reading, *answers, language="en"):
    """The problem and its figure, with answers such as `5 m/s^2` in the solution layer."""
    problem = physics_problem(reading, language)
    found = [Answer(latex=latex, unit=unit or None) for latex, _, unit in (each.partition(" ") for each in answers)]
    return problem, figures.with_solution(planned(problem), problem, AnswerSpec(answers=found))


def failures(problem, diagram):
    """The details of the checks that fail, as one text."""
    checks = figures.check_diagram(problem, diagram, "en")
    return " ".join(check.detail for check in checks if check.outcome != "passed")


def is_marked_broken(diagram):
    scene = figures.scene_of(diagram)
    return any(item.role == "broken" for item in (*scene.shapes, *scene.labels))
