"""The shapes that light up on a figure for formal readings, such as those that a step of a solution uses."""

from collections.abc import Iterable, Iterator

from chalkproof.diagrams import paths
from chalkproof.diagrams.kinds.geometry.curves import curve_of, curves_of
from chalkproof.diagrams.kinds.geometry.entries import Entry, entries_of
from chalkproof.diagrams.kinds.geometry.figure import figure_of
from chalkproof.diagrams.kinds.geometry.layout import Layout, path_of, position, wedge_of
from chalkproof.diagrams.kinds.geometry.pen import angle_arc
from chalkproof.diagrams.kinds.geometry.scene import with_constructions
from chalkproof.diagrams.kinds.geometry.strokes import region_of
from chalkproof.diagrams.scene import Shape
from chalkproof.geometry.circle_measures import CircleMeasure
from chalkproof.geometry.measures import Angle
from chalkproof.geometry.relations.base import Relation
from chalkproof.spec.diagrams.geometry import GeometryDiagram

_WEDGE_GROWTH = 1.4


def highlight(diagram: GeometryDiagram, formals: Iterable[str]) -> tuple[Shape, ...]:
    layout = Layout(with_constructions(diagram, figure_of(diagram)))
    entries = entries_of(layout.figure, sorted(formals), "solution")
    return tuple(dict.fromkeys(shape for entry in entries for shape in _shapes(layout, entry)))


def _shapes(layout: Layout, entry: Entry) -> Iterator[Shape]:
    at, role = layout.figure.at, entry.ink.role
    curves = list(curves_of(entry.subject, at)) if isinstance(entry.subject, Relation) else []
    for measure in entry.measures():
        if isinstance(measure, Angle):
            arc = angle_arc(layout, measure)
            yield Shape(wedge_of(arc._replace(radius=arc.radius * _WEDGE_GROWTH)), role, filled=True)
        elif region := region_of(measure, layout):
            yield Shape(region, role, filled=True)
        elif isinstance(measure, CircleMeasure):
            curves.append(curve_of(measure, at))
    yield from (Shape(path_of(layout.in_scene(curve)), role) for curve in curves)
    yield from (Shape(paths.polyline(map(position, layout.ends(pair))), role) for pair in entry.segments())
