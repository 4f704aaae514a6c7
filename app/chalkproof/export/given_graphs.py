"""A graph that the statement says is shown, redrawn from what is stated and from nothing that was worked out."""

import re

from chalkproof.geometry.survey import refers_to_a_figure
from chalkproof.reading.captions import mentions_a_figure
from chalkproof.spec import ProblemSpec
from chalkproof.spec.diagrams.chart import ChartDiagram
from chalkproof.spec.diagrams.coordinate import CoordinateDiagram
from chalkproof.spec.diagrams.function import FunctionDiagram

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_LAYOUT = re.compile(r"\\left|\\right|[\s{}]")
_FUNCTION = re.compile(r"^[a-z]\([a-z]\)=")
_WINDOW = ("x_min", "x_max", "y_min", "y_max")


def is_said_to_be_shown(problem: ProblemSpec) -> bool:
    return bool(problem.figures) or points_to_a_figure(problem)


def points_to_a_figure(problem: ProblemSpec) -> bool:
    return mentions_a_figure(problem.text) or refers_to_a_figure(problem)


def given_curves(diagram: FunctionDiagram, problem: ProblemSpec) -> FunctionDiagram | None:
    """With no point marked. A parameter's value may be the answer."""
    stated = {_FUNCTION.sub(f"{diagram.ordinate}=", _LAYOUT.sub("", fact.formal)) for fact in problem.facts()}
    # The two sides of an equation are drawn as curves to solve it, and those are not given.
    graphs = (curve for curve in diagram.curves if curve.startswith(f"{diagram.ordinate} ="))
    curves = [curve for curve in graphs if _LAYOUT.sub("", curve) in stated]
    if not (curves and _may_be_redrawn(problem)) or diagram.parameters:
        return None
    frame = {*_WINDOW, "variable", "ordinate", "x_from", "x_to", "notation"}
    return FunctionDiagram(curves=tuple(curves), **diagram.model_dump(include=frame))


def given_points(diagram: CoordinateDiagram, problem: ProblemSpec) -> CoordinateDiagram | None:
    """On unnumbered axes, since a point may have been placed by solving."""
    items = [
        item if _is_stated(item.exact, problem) else item.but(exact="")
        for item in diagram.items
        if item.layer == "question" and not item.placing
    ]
    if not (items and _may_be_redrawn(problem)):
        return None
    points = {item.term for item in items if item.shape == "point"}
    return CoordinateDiagram(
        givens=diagram.givens,
        items=tuple(items),
        placings=diagram.placings[:1],
        outlines=tuple(corners for corners in diagram.outlines if points.issuperset(corners)),
        has_axes=diagram.has_axes,
        has_scale=False,
        **diagram.model_dump(include={*_WINDOW}),
    )


def given_chart(diagram: ChartDiagram, problem: ProblemSpec) -> ChartDiagram | None:
    """Only if each of its numbers is a given: the corners of a motion's graph are often what is asked for."""
    stated = {0.0, *(float(each) for fact in problem.facts() for each in _NUMBER.findall(fact.formal))}
    drawn = {abs(number) for entry in diagram.entries for number in (entry.x, entry.given)}
    if not (drawn <= stated and _may_be_redrawn(problem)):
        return None
    return diagram.but(entries=[entry.but(value=entry.given) for entry in diagram.entries])


def _may_be_redrawn(problem: ProblemSpec) -> bool:
    """A printed graph from which nothing was read may hold more than the words do, so the scan must serve."""
    is_read = any(fact.origin == "figure" for fact in problem.facts())
    return is_said_to_be_shown(problem) and (is_read or not problem.figures)


def _is_stated(latex: str, problem: ProblemSpec) -> bool:
    return any(_LAYOUT.sub("", latex) in _LAYOUT.sub("", fact.formal) for fact in problem.facts())
