"""Composes a plane figure: its question layer, its solution layer, and any other cases beside it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.kinds.geometry.conclusions import essence
from chalkproof.diagrams.kinds.geometry.entries import Entry, Ink, entries_of, given_entries, judged_entries
from chalkproof.diagrams.kinds.geometry.figure import Figure, figure_of
from chalkproof.diagrams.kinds.geometry.layout import Layout, position
from chalkproof.diagrams.kinds.geometry.marking import Marker
from chalkproof.diagrams.kinds.geometry.pen import Pen
from chalkproof.diagrams.kinds.geometry.strokes import draw_curves, draw_lines, draw_shading
from chalkproof.diagrams.panels import side_by_side
from chalkproof.diagrams.scene import Layer, Role, Scene
from chalkproof.geometry.givens import triangles_in
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import OnCircle
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Dot, OnLine
from chalkproof.geometry.terms import Extreme, Term
from chalkproof.spec.diagrams.geometry import GeometryDiagram
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_COUNTER_EXAMPLE = Words("Counter-example", "反例")
_LEAST, _GREATEST = Words("Where it is least", "取最小值时"), Words("Where it is greatest", "取最大值时")


def scene_of(diagram: GeometryDiagram, layer: Layer) -> Scene:
    if layer == "question":
        return _panel(diagram.but(results=(), refuted=(), constructions=()), figure_of(diagram), "")
    first = _panel(diagram, figure_of(diagram), _title(diagram, diagram, 1))
    if not diagram.other_cases:
        return first
    bare = diagram.but(points=(), unknowns=(), measures=(), label_places=(), frame=figure_of(diagram).frame)
    return side_by_side(first, _other_panels(bare))


def with_constructions(diagram: GeometryDiagram, figure: Figure) -> Figure:
    """The figure with the points that the solution adds; without them if they cannot be read."""
    with suppress(ChalkproofError):
        return figure.extended(diagram.constructions) if diagram.constructions else figure
    return figure


# They stay as they are while the first case is dragged.
@lru_cache(maxsize=2)
def _other_panels(diagram: GeometryDiagram) -> tuple[Scene, ...]:
    panels = []
    for number, case in enumerate(diagram.other_cases, start=2):
        own = diagram.but(points=case.points, unknowns=case.unknowns, results=case.results, refuted=case.refuted)
        panels.append(_panel(own, figure_of(own), _title(diagram, own, number)))
    return tuple(panels)


def _title(diagram: GeometryDiagram, case: GeometryDiagram, number: int) -> str:
    if case.refuted:
        return _COUNTER_EXAMPLE.say(diagram.language)
    if extreme := _extreme_shown(diagram, case):
        return extreme.say(diagram.language) if number > 1 else ""
    has_cases = any(not other.refuted for other in diagram.other_cases)
    return Words(f"Case {number}", f"情形 {number}").say(diagram.language) if has_cases else ""


def _extreme_shown(diagram: GeometryDiagram, case: GeometryDiagram) -> Words | None:
    """A second figure with the very same results is there to show where an extreme is reached."""
    if [other.results for other in diagram.other_cases] != [diagram.results]:
        return None
    for subject, _ in entries_of(figure_of(case), case.results, "solution"):
        if isinstance(subject, Equation) and isinstance(subject.left, Extreme):
            return _GREATEST if subject.left.is_greatest else _LEAST
    return None


def _panel(diagram: GeometryDiagram, figure: Figure, title: str) -> Scene:
    givens, asked = given_entries(figure), list(entries_of(figure, diagram.targets, "asked"))
    found = list(judged_entries(figure, diagram.results, "solution"))
    refuted = list(judged_entries(figure, diagram.refuted, "solution"))
    measured = [entry for entry in entries_of(figure, diagram.measures, "measured") if isinstance(entry.subject, Term)]
    built = with_constructions(diagram, figure)
    added = [each for each in judged_entries(built, diagram.constructions, "construction") if each.ink.role != "broken"]
    scale = figure.viewport.x_scale
    drawing = Drawing({place.name: (place.dx * scale, -place.dy * scale) for place in diagram.label_places})
    layout = Layout(built)
    draw_shading(drawing, layout, asked)
    draw_curves(drawing, layout, [*givens, *asked, *added])
    draw_lines(drawing, layout, [*givens, *asked, *added, *measured, *found, *refuted])
    pen = Pen(drawing, layout)
    _draw_points(drawing, pen, layout, givens, figure.givens.points)
    marker = Marker(layout, pen)
    marker.mark([*_without_conclusions(givens, asked), *(_recoloured(each, "solution") for each in added), *found])
    for entry in refuted:
        for term in entry.faults():
            marker.measure(term, entry.ink)
    answered = {entry.subject.left for entry in found if isinstance(entry.subject, Equation)}
    for subject, ink in (*asked, *measured):
        if isinstance(subject, Term) and ink.role == "measured":
            marker.measure(subject, ink)
        elif isinstance(subject, Term) and subject not in answered:
            marker.show(subject, "?", ink)
    if title:
        drawing.caption(title)
    names = ", ".join(dict.fromkeys(f"△{''.join(corners)}" for corners in triangles_in(figure.givens.relations)))
    return drawing.finish(names or "".join(figure.givens.points))


def _recoloured(entry: Entry, role: Role) -> Entry:
    return Entry(entry.subject, entry.ink._replace(role=role))


def _without_conclusions(givens: Sequence[Entry], asked: Sequence[Entry]) -> Sequence[Entry]:
    """What is to be proved is never marked as given, even where a reading has put it among the givens."""
    claims = {form for entry in asked if isinstance(entry.subject, Relation) for form in essence(entry.subject)}
    return [entry for entry in givens if claims.isdisjoint(essence(entry.subject))] if claims else givens


def _draw_points(drawing: Drawing, pen: Pen, layout: Layout, givens: Sequence[Entry], own: Sequence[str]) -> None:
    """A point stands for the givens that do nothing but place it. One that is not the figure's own has no handle."""
    riding: dict[str, list[Ink]] = {name: [] for name in layout.places}
    for subject, ink in givens:
        if isinstance(subject, OnLine | OnCircle | Dot):
            riding[subject.points[0]].append(ink)
    for name, inks in riding.items():
        role: Role = "broken" if any(ink.role == "broken" for ink in inks) else "main" if name in own else "solution"
        pen.point(name, Ink(role, (name, *(tag for ink in inks for tag in ink.tags))))
        if name in own:
            drawing.handle(name, position(layout.places[name]))
