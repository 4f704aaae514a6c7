"""Runs a physics statement through the reader, the solver and the checks."""

from chalkproof.checking.validate import validate
from chalkproof.reading.statements.physics.read import read_physics
from chalkproof.solving.physics.solve import solve_physics


def worked(text, mode="exam"):
    problem = read_physics(text)
    solution = solve_physics(problem, mode, problem.language)
    return problem, solution, validate(problem, None, solution, problem.language)
