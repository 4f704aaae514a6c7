"""Figures planned from typed statements, with answers written by the test."""

from chalkproof.diagrams import figures
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Answer, AnswerSpec


def drawn(statement, *answers):
    problem = read_statement(statement)
    assert not problem.uncertainties
    diagram = figures.plan(problem, figures.decide(problem))
    solution = AnswerSpec(answers=[Answer(latex=latex) for latex in answers])
    return problem, figures.with_solution(diagram, problem, solution)


def failures(problem, diagram):
    return [check.detail for check in figures.check_diagram(problem, diagram, "en") if check.outcome == "failed"]


def labels(diagram, role=None, layer="solution"):
    return [label.prose for label in figures.scene_of(diagram, layer).labels if role in (None, label.role)]


def dragged(diagram, handle, by, *, keep_givens):
    x, y = next(each.position for each in figures.scene_of(diagram).handles if each.name == handle)
    return figures.drag(diagram, handle, (x + by[0], y + by[1]), keep_givens=keep_givens)
