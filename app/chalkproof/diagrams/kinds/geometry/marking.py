"""Puts the marks of relations and the values of measures on a figure."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from chalkproof.diagrams.kinds.geometry.curves import curve_of
from chalkproof.diagrams.kinds.geometry.entries import Entry, Ink
from chalkproof.diagrams.kinds.geometry.layout import ON_LINE, Ends, Layout, unit
from chalkproof.diagrams.kinds.geometry.pen import Pen, angle_arc
from chalkproof.geometry import writing
from chalkproof.geometry.circle_measures import Arc, ArcLength, Radius
from chalkproof.geometry.evidence import amount_on
from chalkproof.geometry.marks import Arcs, Arrows, Square, Ticks, Value
from chalkproof.geometry.measures import Angle, Distance, Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Choice, Equation
from chalkproof.geometry.terms import NumberedAngle, Term

Member = TypeVar("Member", bound=Hashable)

# More ticks than this cannot be counted at a glance.
_MOST_STROKES = 4


class Marker:
    """Things that are equal through several relations share one number of ticks or arcs."""

    def __init__(self, layout: Layout, pen: Pen) -> None:
        self._layout, self._figure, self._pen = layout, layout.figure, pen
        self._shown: set[Term] = set()
        self._stated: set[tuple[Term, str]] = set()

    def mark(self, entries: Sequence[Entry]) -> None:
        relations = [(entry.subject, entry.ink) for entry in entries if isinstance(entry.subject, Relation)]
        marks = [(mark, ink) for relation, ink in relations for mark in self._as_drawn(relation).marks()]
        ends = self._layout.ends
        for length, count, ink in _classes((m.lengths, ink) for m, ink in marks if isinstance(m, Ticks)):
            self._pen.ticks(ends(length.segments()[0]), count, ink)
        for angle, count, ink in _classes((m.angles, ink) for m, ink in marks if isinstance(m, Arcs)):
            self._pen.angle(angle, ink, count=count)
        parallels = (([Length(*pair) for pair in m.lines], ink) for m, ink in marks if isinstance(m, Arrows))
        for line, count, ink in _classes(parallels):
            self._pen.arrows(ends(line.segments()[0]), count, ink)
        for mark, ink in marks:
            if isinstance(mark, Square) and ink.role != "broken":
                self._pen.square(ends(mark.first), ends(mark.second), ink)
            elif isinstance(mark, Value):
                self._value(mark.measure, mark.latex, ink)
        for relation, ink in relations:
            self._remainder(relation, ink)

    def show(self, term: Term, latex: str, ink: Ink) -> None:
        """Writes a value where the figure has a place for it, and otherwise in a caption."""
        name = writing.formal(term)
        ink = Ink(ink.role, (*ink.tags, name))
        # A numbered angle is known by its number alone. The value of a divided one could be read as that of a part.
        is_numbered = latex.startswith(r"\angle ")
        if isinstance(term, Angle) and (is_numbered or not self._layout.divides(angle_arc(self._layout, term))):
            self._pen.angle(term, ink, latex.removeprefix(r"\angle "), name)
            return
        if isinstance(term, Arc | ArcLength):
            is_written = self._pen.along(self._layout.in_scene(curve_of(term, self._figure.at)), latex, ink, name)
        else:
            ends = self._segment_for(term, ink)
            is_written = ends is not None and self._pen.length(ends, latex, ink, name)
        if not is_written:
            self._pen.caption(f"{writing.latex(term)} = {'{?}' if latex == '?' else latex}", ink, name)

    def measure(self, term: Term, ink: Ink) -> None:
        if amount := self._amount(term):
            self._shown.add(term)
            self.show(term, amount, ink)

    def _as_drawn(self, relation: Relation) -> Relation:
        """Of a choice, the alternative that this figure shows."""
        return relation.nearest(self._figure.at) if isinstance(relation, Choice) else relation

    def _value(self, term: Term, stated: str, ink: Ink) -> None:
        if (term, stated) not in self._stated:
            self._stated.add((term, stated))
            self._shown.add(term)
            self.show(term, rf"{self._amount(term)} \ne {stated}" if ink.role == "broken" else stated, ink)

    def _remainder(self, relation: Relation, ink: Ink) -> None:
        """What no mark has said: a value such as x = 24, and the measures that break a relation."""
        is_about_a_number = isinstance(relation, Equation) and isinstance(relation.left, NumberedAngle)
        if isinstance(relation, Equation) and (is_about_a_number or not relation.right.quantities()):
            if relation.left not in self._shown and (
                not relation.marks() or (ink.role == "broken" and not is_about_a_number)
            ):
                self._value(relation.left, writing.latex(relation.right), ink)
        elif ink.role == "broken":
            for term in relation.evidence():
                if term not in self._shown:
                    self.measure(term, ink)

    def _amount(self, term: Term) -> str:
        return amount_on(self._figure.at, term, self._figure.givens.unit)

    def _segment_for(self, term: Term, ink: Ink) -> Ends | None:
        if isinstance(term, Length):
            return self._layout.ends(term.segments()[0])
        if isinstance(term, Radius):
            return self._radius(term, ink)
        return self._perpendicular(term, ink) if isinstance(term, Distance) else None

    def _radius(self, radius: Radius, ink: Ink) -> Ends:
        """One that the figure has, or else a new one where there is most room."""
        circle = self._layout.in_scene(curve_of(radius, self._figure.at))
        for line in self._layout.lines:
            if circle.centre in line and abs(abs(line[0] - line[1]) - circle.radius) < ON_LINE:
                return line
        gaps = self._layout.gaps_at(circle.centre)
        way = unit(max(gaps, key=abs)) if len(gaps) > 1 else unit(2 - 1j)
        ends = circle.centre, circle.centre + way * circle.radius
        self._layout.lines.append(ends)
        self._pen.line(ends, ink._replace(role="main"))
        return ends

    def _perpendicular(self, distance: Distance, ink: Ink) -> Ends:
        point, start, end = (self._layout.places[name] for name in distance.points)
        along = unit(end - start)
        foot = start + along * ((point - start) / along).real
        dashed = ink._replace(role="auxiliary")
        self._pen.line((point, foot), dashed)
        if abs(foot - start) + abs(foot - end) > abs(end - start) + ON_LINE:
            self._pen.line((min(start, end, key=lambda place: abs(place - foot)), foot), dashed)
        self._pen.square((point, foot), (start, end), ink)
        return point, foot


def _classes(groups: Iterable[tuple[Sequence[Member], Ink]]) -> Iterator[tuple[Member, int, Ink]]:
    """Each member once, with its class's number and the ink of the relations that name it."""
    classes: list[set[Member]] = []
    inks: dict[Member, Ink] = {}
    for members, ink in groups:
        touched = [known for known in classes if not known.isdisjoint(members)]
        place = classes.index(touched[0]) if touched else len(classes)
        classes = [known for known in classes if known not in touched]
        classes.insert(place, set(members).union(*touched))
        for member in members:
            before = inks.get(member, Ink(ink.role, ()))
            inks[member] = Ink("broken" if ink.role == "broken" else before.role, (*before.tags, *ink.tags))
    counts = {member: count for count, known in enumerate(classes[:_MOST_STROKES], start=1) for member in known}
    return ((member, counts[member], ink) for member, ink in inks.items() if member in counts)
