"""What goes on a plane figure: its lines and names, the marks of its givens, what is asked and what was found."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from chalkproof.diagrams import paths
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.kinds.geometry.figure import Figure
from chalkproof.diagrams.kinds.geometry.pen import Ink, Pen, position
from chalkproof.diagrams.scene import Role, Scene, Tags
from chalkproof.geometry import writing
from chalkproof.geometry.evidence import amount_on
from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.looks import triangles_in
from chalkproof.geometry.marks import Arcs, Arrows, Square, Ticks, Value
from chalkproof.geometry.measures import Angle, Area, Length, Measure, Pair
from chalkproof.geometry.notation import is_relation, parse_formal
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Choice, Equation
from chalkproof.geometry.relations.lines import OnExtension, OnLine
from chalkproof.geometry.terms import Term
from chalkproof.system.errors import ChalkproofError

Member = TypeVar("Member", bound=Hashable)

_DOT_RADIUS = 2.2


class _Entry(NamedTuple):
    """A relation to mark or a term to ask about, and the ink for it."""

    subject: Relation | Term
    ink: Ink

    def evidence(self) -> tuple[Term, ...]:
        return self.subject.evidence() if isinstance(self.subject, Relation) else ()

    def segments(self) -> tuple[Pair, ...]:
        if isinstance(self.subject, Relation):
            return self.subject.segments()
        return tuple(pair for q in self.subject.quantities() if isinstance(q, Measure) for pair in q.segments())


def scene_of(figure: Figure, targets: Sequence[str], results: Sequence[str]) -> Scene:
    viewport = figure.viewport
    places = {name: complex(*viewport.to_scene(*position(figure.at[name]))) for name in figure.givens.points}
    givens = [
        _Entry(relation, Ink("broken" if figure.is_broken(relation) else "given", (formal, relation.formal())))
        for formal, relation in zip(figure.givens.formals, figure.givens.relations, strict=True)
    ]
    asked, found = list(_read(figure, targets, "asked")), list(_read(figure, results, "solution"))
    drawing = Drawing()
    for entry in asked:
        if isinstance(entry.subject, Area):
            drawing.fill(paths.polygon(position(places[p]) for p in entry.subject.points), "shade", entry.ink.tags)
    pen = Pen(drawing, places, _draw_lines(drawing, figure, places, [*givens, *asked]))
    _draw_points(drawing, pen, places, givens)
    _Marker(figure, pen).mark([*givens, *found])
    answered = {entry.subject.left for entry in found if isinstance(entry.subject, Equation)}
    for entry in asked:
        if isinstance(entry.subject, Term) and entry.subject not in answered:
            _show(pen, entry.subject, "?", entry.ink)
    names = ", ".join(f"△{''.join(corners)}" for corners in triangles_in(figure.givens.relations))
    return drawing.finish(names or "".join(places))


def _read(figure: Figure, formals: Sequence[str], role: Role) -> Iterator[_Entry]:
    for formal in formals:
        # A target outside the vocabulary is reported with the solution; the figure is still worth drawing.
        with suppress(ChalkproofError):
            if not is_relation(parse_formal(formal)):
                yield _Entry(figure.givens.term(formal), Ink(role, (formal,)))
                continue
            yield _Entry(figure.givens.claim(formal), Ink(role if figure.bears_out(formal) else "broken", (formal,)))


def _draw_lines(drawing: Drawing, figure: Figure, places: dict[str, complex], entries: list[_Entry]) -> list[Pair]:
    tags: dict[Length, Tags] = {}
    for entry in entries:
        for pair in entry.segments():
            tags[Length(*pair)] = (*tags.get(Length(*pair), ("".join(pair), "".join(pair[::-1]))), *entry.ink.tags)
    wrong = {term for entry in entries if entry.ink.role == "broken" for term in entry.evidence()}
    lines: list[tuple[Pair, Ink]] = [
        (length.segments()[0], Ink("broken" if length in wrong else "main", tags[length]))
        for length in sorted(tags, key=wrong.__contains__)
    ]
    for entry in entries:
        for relation in with_parts([entry.subject] if isinstance(entry.subject, Relation) else ()):
            if isinstance(relation, OnLine):
                lines += ((pair, Ink(role, entry.ink.tags)) for pair, role in _reaching(relation, figure))
    for (start, end), ink in lines:
        drawing.line(position(places[start]), position(places[end]), ink.role, tuple(dict.fromkeys(ink.tags)))
    return [pair for pair, _ in lines]


def _reaching(relation: OnLine, figure: Figure) -> list[tuple[Pair, Role]]:
    """The lines that tie a point to its segment, where it lies beyond an end or has been dragged off."""
    point, start, end = relation.points
    if figure.is_broken(relation):
        return [((start, point), "broken"), ((point, end), "broken")]
    if 0 <= (along := relation.place(figure.at).real) <= 1:
        return []
    return [((start if along < 0 else end, point), "main" if isinstance(relation, OnExtension) else "auxiliary")]


def _draw_points(drawing: Drawing, pen: Pen, places: dict[str, complex], givens: list[_Entry]) -> None:
    for name, place in places.items():
        riding = [entry for entry in givens if isinstance(entry.subject, OnLine) and entry.subject.points[0] == name]
        role: Role = "broken" if any(entry.ink.role == "broken" for entry in riding) else "main"
        ink = Ink(role, (name, *(tag for entry in riding for tag in entry.ink.tags)))
        drawing.dot(position(place), *ink, radius=_DOT_RADIUS)
        drawing.handle(name, position(place))
        pen.name(name, name, ink)


def _show(pen: Pen, term: Term, latex: str, ink: Ink) -> None:
    ink = Ink(ink.role, (*ink.tags, writing.formal(term)))
    if isinstance(term, Length):
        pen.length(term.segments()[0], latex, ink)
    elif isinstance(term, Angle):
        pen.angle(term, ink, latex)
    else:
        pen.caption(f"{writing.latex(term)} = {latex}", ink)


class _Marker:
    """Draws relations' marks. Things that are equal through several relations share one number of ticks or arcs."""

    def __init__(self, figure: Figure, pen: Pen) -> None:
        self._figure = figure
        self._pen = pen
        self._shown: set[Term] = set()

    def mark(self, entries: Sequence[_Entry]) -> None:
        relations = [(entry.subject, entry.ink) for entry in entries if isinstance(entry.subject, Relation)]
        marks = [(mark, ink) for relation, ink in relations for mark in self._as_drawn(relation).marks()]
        for length, count, ink in _classes((m.lengths, ink) for m, ink in marks if isinstance(m, Ticks)):
            self._pen.ticks(length.segments()[0], count, ink)
        for angle, count, ink in _classes((m.angles, ink) for m, ink in marks if isinstance(m, Arcs)):
            self._pen.angle(angle, ink, count=count)
        parallels = (([Length(*pair) for pair in m.lines], ink) for m, ink in marks if isinstance(m, Arrows))
        for line, count, ink in _classes(parallels):
            self._pen.arrows(line.segments()[0], count, ink)
        for mark, ink in marks:
            if isinstance(mark, Square) and ink.role != "broken":
                self._pen.square(mark.first, mark.second, ink)
            elif isinstance(mark, Value):
                self._value(mark.measure, mark.latex, ink)
        for relation, ink in relations:
            self._remainder(relation, ink)

    def _as_drawn(self, relation: Relation) -> Relation:
        """Of a choice, the alternative that this figure shows."""
        return relation.nearest(self._figure.at) if isinstance(relation, Choice) else relation

    def _value(self, term: Term, stated: str, ink: Ink) -> None:
        if ink.role == "broken":
            stated = rf"{self._amount(term)} \ne {stated}"
        self._shown.add(term)
        _show(self._pen, term, stated, ink)

    def _remainder(self, relation: Relation, ink: Ink) -> None:
        """What no mark has said: a value such as x = 24, and the measures that break a relation."""
        if isinstance(relation, Equation) and not relation.right.quantities():
            if relation.left not in self._shown and (ink.role == "broken" or not relation.marks()):
                self._value(relation.left, writing.latex(relation.right), ink)
        elif ink.role == "broken":
            for term in relation.evidence():
                if term not in self._shown and (amount := self._amount(term)):
                    self._shown.add(term)
                    _show(self._pen, term, amount, ink)

    def _amount(self, term: Term) -> str:
        return amount_on(self._figure.at, term, self._figure.givens.unit)


def _classes(groups: Iterable[tuple[Sequence[Member], Ink]]) -> Iterator[tuple[Member, int, Ink]]:
    """Each member once, with its class's number and the ink of the relations that name it."""
    classes: list[set[Member]] = []
    inks: dict[Member, Ink] = {}
    for members, ink in groups:
        touched = [known for known in classes if known & set(members)]
        place = classes.index(touched[0]) if touched else len(classes)
        classes = [known for known in classes if known not in touched]
        classes.insert(place, set(members).union(*touched))
        for member in members:
            before = inks.get(member, Ink(ink.role, ()))
            inks[member] = Ink("broken" if ink.role == "broken" else before.role, (*before.tags, *ink.tags))
    for member, ink in inks.items():
        yield member, next(count for count, known in enumerate(classes, start=1) if member in known), ink
