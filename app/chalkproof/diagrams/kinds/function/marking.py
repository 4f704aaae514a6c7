"""The solution layer: an answer's roots, meetings and intervals, or a sketch's landmarks, as marks on the graph."""

import math

import numpy as np

from chalkproof.diagrams.axes import window_of
from chalkproof.diagrams.kinds.function.claims import corrected, fault_of
from chalkproof.diagrams.kinds.function.curves import axis_of, curves_of, value_of
from chalkproof.diagrams.kinds.function.meetings import meetings
from chalkproof.diagrams.kinds.function.search import landmarks
from chalkproof.diagrams.kinds.function.subject import Pair, Subject, every_pair
from chalkproof.maths.latex import to_latex
from chalkproof.maths.numeric import evaluate, holds
from chalkproof.maths.operators import INTERVALS
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, Symbol, apply, both_signs, children, contains, flatten, is_a
from chalkproof.spec import Answer
from chalkproof.spec.diagrams.function import (
    MAX_FORMULA_CHARACTERS,
    MAX_SHOWN,
    CurvePoint,
    FunctionDiagram,
    Notation,
    PointRole,
    Span,
    SpanEnd,
)
from chalkproof.system.errors import ChalkproofError

MOST_MARKS = 10
MOST_SPANS = MOST_MARKS // 2


def answer_points(subject: Subject, answers: tuple[Answer, ...]) -> list[CurvePoint]:
    """Each solution, where the answer says that it is, whether or not it is right."""
    if subject.purpose == "system":
        found = [_point((0, 1), value_of(x), value_of(y), x, y) for x, y in _pairs(subject, answers)]
    else:
        values = [_in_notation(value, subject.notation) for answer in answers for value in values_in(answer)]
        found = [_point_above(subject, subject.pairs[0], value) for value in values]
    return sorted(filter(None, found), key=lambda point: point.x)[:MOST_MARKS]


def answer_spans(answers: tuple[Answer, ...], notation: Notation = "number") -> list[Span]:
    pieces = [piece for answer in answers for value in values_in(answer) for piece in flatten(value, "union")]
    spans = []
    for piece in pieces:
        if is_a(piece, "reals"):
            spans.append(Span())
        elif is_a(piece, *INTERVALS, "tuple") and len(piece.arguments) == 2:
            start, end = (_in_notation(node, notation) for node in piece.arguments)
            opens = INTERVALS.get(piece.operator, (True, True))
            ends = _end(start, included=not opens[0]), _end(end, included=not opens[1])
            if all(found or contains(node, "infinity") for found, node in zip(ends, (start, end), strict=True)):
                spans.append(Span(start=ends[0], end=ends[1]))
        elif alone := _end(piece.arguments[0] if is_a(piece, "set") and piece.arguments else piece, included=True):
            spans.append(Span(start=alone, end=alone))
    return spans[:MOST_SPANS]


def span_points(subject: Subject, spans: list[Span]) -> list[CurvePoint]:
    """Every way in which an end of a span might be a meeting of the curves. At a pole it is none of them."""
    ends = dict.fromkeys(end.exact for span in spans for end in (span.start, span.end) if end)
    found = (_point_above(subject, pair, parse(exact)) for exact in ends for pair in subject.pairs)
    return [point for point in found if point]


def unrounded(diagram: FunctionDiagram, point: CurvePoint, *, rounding_asked: bool) -> CurvePoint:
    """A rounded answer's mark goes to the true place. A wrong answer's stays where it is, to be shown as wrong."""
    if not (rounding_asked or "." in point.exact_x + point.exact_y):
        return point
    true = corrected(diagram, point)
    return true if true.exact_x or rounding_asked else point


def is_beyond_floats(diagram: FunctionDiagram, subject: Subject, point: CurvePoint) -> bool:
    """Whether a mark looks wrong only through overflow or rounding. It must not then contradict a right answer."""
    if not fault_of(diagram, point):
        return False
    exact = {subject.variable: point.exact_x, subject.ordinate: point.exact_y}
    try:
        values = {name: evaluate(parse(latex)) for name, latex in exact.items() if latex}
        return all(holds(relation, values) for relation in subject.relations)
    except ChalkproofError:
        return True


def sketch_points(diagram: FunctionDiagram) -> list[CurvePoint]:
    """Meetings, intercepts and turning points. A kind of mark that would crowd the graph is left out whole."""
    curves, window = curves_of(diagram), window_of(diagram)
    start = window.x_min if diagram.x_from is None else diagram.x_from
    stop = window.x_max if diagram.x_to is None else diagram.x_to
    slack = (stop - start) * 1e-4
    xs, ys = np.linspace(start - slack, stop + slack, 802), np.linspace(window.y_min, window.y_max, 602)
    kinds: dict[PointRole, list[CurvePoint | None]] = {"intersection": [], "extremum": [], "root": [], "intercept": []}
    for first, other in every_pair(len(curves)):
        places = meetings(curves[first], axis_of(curves[first]) if other is None else curves[other], xs, ys)
        kinds["root" if other is None else "intersection"] += [_point((first, other), *place) for place in places]
    for index, curve in enumerate(curves):
        turns = landmarks(curve.heights, xs).turns.tolist() if curve.is_function else []
        kinds["extremum"] += [_point((index, None), x, curve.height(x)) for x in turns]
        places = [(0, curve.height(0))] if curve.is_function else meetings(curve, axis_of(curve, vertical=True), xs, ys)
        kinds["intercept"] += [_point((index, None), *place) for place in places if start <= 0 <= stop]
    chosen: dict[tuple[float, ...], CurvePoint] = {}
    for role, found in kinds.items():
        points = [point.but(role=role) for point in found if point and window.holds(point.x, point.y)]
        true = {_spot(diagram, point): point for point in points if not fault_of(diagram, point)}
        if len(true | chosen) < MOST_MARKS:
            chosen = true | chosen
    touched = {round(tangent.x, 6) for tangent in diagram.tangents}
    return sorted(
        (point for point in chosen.values() if round(point.x, 6) not in touched), key=lambda point: (point.x, point.y)
    )


def _spot(diagram: FunctionDiagram, point: CurvePoint) -> tuple[float, ...]:
    return tuple(round(coordinate, 1) for coordinate in window_of(diagram).viewport.to_scene(point.x, point.y))


def values_in(answer: Answer, *, keep_equations: bool = False) -> list[Node]:
    """The separate values in an answer. One that cannot be read is for the checks to report, and marks nothing."""
    try:
        listed = flatten(parse(answer.latex), "list", "or")
    except ChalkproofError:
        return []
    values = [node.arguments[1] if is_a(node, "equal") and not keep_equations else node for node in listed]
    return [signed for node in values for signed in both_signs(node)]


def _in_notation(value: Node, notation: Notation) -> Node:
    """An angle in degrees may come as a bare number, with its unit apart."""
    is_bare = notation == "degrees" and not contains(value, "degrees", "pi", "infinity")
    return apply("degrees", value) if is_bare else value


def _pairs(subject: Subject, answers: tuple[Answer, ...]) -> list[tuple[Node, Node]]:
    """A system's solutions as (x, y), from one answer of tuples or from one answer for each unknown."""
    found: dict[Node, list[Node]] = {}
    for answer in answers:
        names = values_in(answer.but(latex=answer.name))
        if len(names) == 1 and is_a(names[0], "tuple"):
            rows = [children(row) for row in values_in(answer) if is_a(row, "tuple") and len(row.arguments) == 2]
            found.update(zip(names[0].arguments, map(list, zip(*rows, strict=True)), strict=False))
        elif len(names) == len(values := values_in(answer)) == 1:
            found[names[0]] = values
    xs, ys = (found.get(Symbol(name), []) for name in (subject.variable, subject.ordinate))
    return list(zip(xs, ys, strict=False))


def _point_above(subject: Subject, pair: Pair, value: Node) -> CurvePoint | None:
    x = value_of(value)
    heights = [subject.curves[index].height(x) for index in pair if index is not None and pair[1] is not None]
    return _point(pair, x, next((y for y in heights if math.isfinite(y)), 0.0), value)


def _point(pair: Pair, x: float, y: float, *exact: Node) -> CurvePoint | None:
    labels = [*map(to_latex, exact), "", ""]
    if not (_is_in_reach(x, labels[0]) and _is_in_reach(y, labels[1])):
        return None
    role: PointRole = "root" if pair[1] is None else "intersection"
    return CurvePoint(
        name="P", x=x, y=y, curve=pair[0], other_curve=pair[1], role=role, exact_x=labels[0], exact_y=labels[1]
    )


def _end(value: Node, *, included: bool) -> SpanEnd | None:
    x, exact = value_of(value), to_latex(value)
    return SpanEnd(x=x, exact=exact, included=included) if _is_in_reach(x, exact) else None


def _is_in_reach(coordinate: float, exact: str) -> bool:
    return abs(coordinate) < MAX_SHOWN and len(exact) <= MAX_FORMULA_CHARACTERS
