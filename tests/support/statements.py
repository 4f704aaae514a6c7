"""A typed problem taken through reading, solving and checking, in this process."""

from chalkproof.checking.validate import validate
from chalkproof.reading.statements.read import read_statement
from chalkproof.solving.solve import solve


def worked(statement, mode="exam"):
    problem = read_statement(statement)
    solution = solve(problem, mode, problem.language)
    return problem, solution, validate(problem, None, solution, problem.language)


def compact(latex):
    for noise in (" ", r"\left", r"\right", "{", "}"):
        latex = latex.replace(noise, "")
    return latex


def answers_of(solution):
    return compact("; ".join(answer.choice or answer.latex for answer in solution.answers))
