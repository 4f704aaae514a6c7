"""Plane figures for tests, from formal readings parted by semicolons."""

from chalkproof.diagrams import figures
from chalkproof.spec import Fact, ProblemSpec, Question, Work
from tests.support.geometry import formals


def figure_problem(givens, targets="", task="evaluate"):
    first, *rest = (Fact(formal=formal) for formal in formals(givens))
    questions = [Question(task=task, targets=formals(targets))] if targets else []
    return ProblemSpec(text="", type="geometry", objects=[first], relations=rest, questions=questions)


def planned(problem):
    return figures.plan(problem, figures.decide(problem))


def drawn_work(givens, targets=""):
    problem = figure_problem(givens, targets)
    return Work(problem=problem, diagram=planned(problem))


def labels(diagram, role, layer="solution"):
    return [label.prose for label in figures.scene_of(diagram, layer).labels if label.role == role]


def handles(diagram):
    return {handle.name: handle.position for handle in figures.scene_of(diagram).handles}


def places(diagram):
    return {point.name: complex(point.x, point.y) for point in diagram.points}


def outcomes(diagram, problem):
    return {check.outcome for check in figures.check_diagram(problem, diagram, "en")}
