"""The body of a plane figure: its shading, segments, rays, lines, circles and arcs."""

from collections.abc import Hashable, Iterator, Sequence

from chalkproof.diagrams import paths
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.kinds.geometry.curves import Curve, curve_of, curves_of
from chalkproof.diagrams.kinds.geometry.entries import Entry, Ink
from chalkproof.diagrams.kinds.geometry.layout import Ends, Layout, passes, path_of, position, unit, wedge_of
from chalkproof.diagrams.scene import Role, Tags
from chalkproof.geometry.circle_measures import CircleArea, CircleMeasure, SectorArea, SegmentArea
from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.measures import Area, Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.circles import Circle, CircularArc, OfCircle, Semicircle
from chalkproof.geometry.relations.lines import Auxiliary, Line, OnLine, Ray
from chalkproof.geometry.terms import Operation, Term
from chalkproof.typesetting.outline import Path

# How far a ray or a line runs on past its last point.
_OVERRUN = 34.0
# Later ones are painted over earlier ones, so a dashed line that runs along a solid one is hidden by it.
_PAINTING_ORDER: tuple[Role, ...] = ("measured", "construction", "auxiliary", "main", "broken")


def draw_shading(drawing: Drawing, layout: Layout, asked: Sequence[Entry]) -> None:
    """An area that is asked for is shaded: a region, or regions added and taken away."""
    for subject, ink in asked:
        terms = sorted(_summands(subject), key=lambda each: each[1]) if isinstance(subject, Term) else []
        regions = [(path, is_hole) for term, is_hole in terms if (path := region_of(term, layout))]
        for path, is_hole in regions if len(regions) == len(terms) else ():
            drawing.fill(path, "paper" if is_hole else "shade", ink.tags)


def region_of(term: Term, layout: Layout) -> Path:
    """Empty for anything but the area of one region."""
    if isinstance(term, Area):
        return paths.polygon(position(layout.places[point]) for point in term.points)
    if not isinstance(term, CircleArea | SectorArea | SegmentArea):
        return ()
    curve = layout.in_scene(curve_of(term, layout.figure.at))
    return wedge_of(curve) if isinstance(term, SectorArea) else paths.closed(path_of(curve))


def _summands(term: Term, is_negated: bool = False) -> Iterator[tuple[Term, bool]]:
    if isinstance(term, Operation) and term.name in ("add", "negate"):
        for operand in term.operands:
            yield from _summands(operand, is_negated != (term.name == "negate"))
    else:
        yield term, is_negated


def draw_curves(drawing: Drawing, layout: Layout, entries: Sequence[Entry]) -> None:
    inks: dict[Curve, Ink] = {}
    bare = _centres_of_bare_arcs(entries)
    for entry in entries:
        curves = list(curves_of(entry.subject, layout.figure.at)) if isinstance(entry.subject, Relation) else []
        if isinstance(entry.subject, OfCircle) and entry.subject.centre in bare:
            curves = [curve for curve in curves if not curve.is_whole]
        for measure in entry.measures():
            if isinstance(measure, CircleMeasure) and measure.centre not in bare:
                curves.append(curve_of(measure, layout.figure.at))
        for curve in curves:
            before = inks.get(curve, Ink(_role_of(entry), ()))
            inks[curve] = Ink(before.role, (*before.tags, *entry.ink.tags))
    for curve, ink in sorted(inks.items(), key=lambda each: _PAINTING_ORDER.index(each[1].role)):
        layout.curves.append(layout.in_scene(curve))
        drawing.stroke(path_of(layout.curves[-1]), *ink)


def _centres_of_bare_arcs(entries: Sequence[Entry]) -> set[str]:
    """A point on a semicircle or on a sector's arc does not call for the rest of the circle."""
    subjects = [entry.subject for entry in entries]
    whole = {subject.centre for subject in subjects if isinstance(subject, Circle)}
    return {subject.centre for subject in subjects if isinstance(subject, Semicircle | CircularArc)} - whole


def draw_lines(drawing: Drawing, layout: Layout, entries: Sequence[Entry]) -> None:
    lines = list(_segments(layout, entries))
    for entry in entries:
        if isinstance(entry.subject, Ray | Line):
            lines.append((_run_on(drawing, layout, entry.subject, entry), Ink(_role_of(entry), entry.ink.tags)))
    solid = [ends for ends, ink in lines if ink.role == "main"]
    for entry in entries:
        for relation in with_parts([entry.subject] if isinstance(entry.subject, Relation) else ()):
            if isinstance(relation, OnLine):
                lines += _ties(layout, relation, entry, solid)
    for ends, ink in sorted(lines, key=lambda line: _PAINTING_ORDER.index(line[1].role)):
        layout.lines.append(ends)
        drawing.line(position(ends[0]), position(ends[1]), *ink)


def _role_of(entry: Entry) -> Role:
    return entry.ink.role if entry.ink.role in ("construction", "measured") else "main"


def _segments(layout: Layout, entries: Sequence[Entry]) -> Iterator[tuple[Ends, Ink]]:
    """Each once, in the role of the first entry that draws it, with the tags of them all."""
    found: dict[Hashable, tuple[Ends, Role, Tags]] = {}
    for entry in entries:
        for pair in entry.segments():
            key = frozenset(pair)
            ends, role, tags = found.get(key) or (
                layout.ends(pair),
                _role_of(entry),
                (pair[0] + pair[1], pair[1] + pair[0]),
            )
            is_dashed = isinstance(entry.subject, Auxiliary) and role == "main" and entry.ink.role != "construction"
            found[key] = ends, "auxiliary" if is_dashed else role, (*tags, *entry.ink.tags)
    wrong = {frozenset(term.points) for entry in entries for term in entry.faults() if isinstance(term, Length)}
    for name, (ends, role, tags) in found.items():
        yield ends, Ink("broken" if name in wrong else role, tuple(dict.fromkeys(tags)))


def _run_on(drawing: Drawing, layout: Layout, line: Ray | Line, entry: Entry) -> Ends:
    """Past the last point that lies on it, to an arrowhead."""
    start, end = layout.ends(line.segments()[0])
    along = unit(end - start)
    seen = [(place - start) / along for place in layout.places.values()]
    reach = [place.real for place in seen if abs(place.imag) < 1]
    tips = [(start + along * (max(reach) + _OVERRUN), along)]
    if isinstance(line, Line):
        tips.append((start + along * (min(reach) - _OVERRUN), -along))
    for tip, way in tips:
        drawing.fill(paths.arrowhead(position(tip + 2 * way), position(way)), _role_of(entry), entry.ink.tags)
    return tips[1][0] if isinstance(line, Line) else start, tips[0][0]


def _ties(layout: Layout, relation: OnLine, entry: Entry, solid: list[Ends]) -> list[tuple[Ends, Ink]]:
    """The lines that tie a point to its segment, where it lies beyond an end or has been dragged off."""
    point, start, end = (layout.places[name] for name in relation.points)
    if entry.ink.role == "broken" and layout.figure.is_broken(relation):
        return [((start, point), entry.ink), ((point, end), entry.ink)]
    if start == end or 0 <= (along := ((point - start) / (end - start)).real) <= 1:
        return []
    ends = (start if along < 0 else end, point)
    if any(passes(line, ends[0]) and passes(line, point) for line in solid):
        return []
    # A line that is only produced to meet a perpendicular is dashed; one that the problem itself produces is not.
    is_dashed = type(relation) is OnLine and relation is not entry.subject and entry.ink.role != "construction"
    return [(ends, Ink("auxiliary" if is_dashed else _role_of(entry), entry.ink.tags))]
