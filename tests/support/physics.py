"""Runs a physics problem, from its statement or its formal reading, through the solver and the checks."""

from chalkproof.checking.validate import validate
from chalkproof.reading.statements.physics.read import read_physics
from chalkproof.solving.physics.solve import solve_physics
from chalkproof.spec import Fact, ProblemSpec, Question


def posed(reading):
    """From its givens, situations and target between semicolons: "m = 2 kg; floor; F_N"."""
    *facts, target = (each.strip() for each in reading.split(";"))
    return ProblemSpec(
        text="",
        type="physics",
        conditions=[Fact(formal=each) for each in facts if "=" in each],
        objects=[Fact(formal=each) for each in facts if "=" not in each],
        questions=[Question(task="evaluate", targets=[target])],
    )


def solved(problem, mode="exam"):
    solution = solve_physics(problem, mode, problem.language)
    return solution, validate(problem, None, solution, problem.language)


def worked(text, mode="exam"):
    problem = read_physics(text)
    return problem, *solved(problem, mode)
