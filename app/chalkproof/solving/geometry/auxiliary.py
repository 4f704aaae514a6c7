"""The auxiliary lines that a textbook would try: perpendiculars, diagonals, and a parallel through a bend."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Distance, Length, Pair, cross
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.images import Reflection
from chalkproof.geometry.relations.lines import Bisects, Midpoint, OnLine, OnSegment, Parallel, Perpendicular
from chalkproof.geometry.relations.polygons import Quadrilateral
from chalkproof.geometry.terms import Placement
from chalkproof.solving.geometry.rings import pairs_on
from chalkproof.solving.geometry.structure import Structure
from chalkproof.system.language import Words

_LETTERS = "HKMNGFEPQTUVWXYZ"
_MOST_AT_ONCE = 4
_APART = 1e-4


@dataclass(frozen=True, eq=False)
class Construction:
    """New points, the relations that define them, and the sentence that draws them."""

    places: Placement
    relations: tuple[Relation, ...]
    words: Words


class Drawer:
    """Makes constructions on one figure, each new point with a letter of its own."""

    def __init__(self, figure: Structure, earlier: Sequence[Construction] = ()) -> None:
        self._at = {**figure.at, **{name: place for other in earlier for name, place in other.places.items()}}

    def foot_or_point(self, apex: str, line: Pair) -> tuple[str, tuple[Construction, ...]]:
        """The foot of a perpendicular, and its construction unless the figure has that point already."""
        if construction := self.foot(apex, line):
            return next(iter(construction.places)), (construction,)
        place = self._projection(apex, line)
        return min(filter(is_point, self._at), key=lambda name: abs(self._at[name] - place)), ()

    def foot(self, apex: str, line: Pair) -> Construction | None:
        start, end = (self._at[point] for point in line)
        place = self._projection(apex, line)
        if not (name := self._named(place, abs(end - start))):
            return None
        base = "".join(line)
        return Construction(
            {name: place},
            (OnLine(((name,), line)), Perpendicular(((apex, name), line))),
            Words(
                rf"Draw ${apex}{name} \perp {base}$, with ${name}$ on ${base}$.",
                rf"过点${apex}$作${apex}{name} \perp {base}$于点${name}$。",
            ),
        )

    def crossing(self, first: Pair, second: Pair) -> Construction | None:
        a, b, c, d = (self._at[point] for point in (*first, *second))
        place = a + (b - a) * cross(c - a, d - c) / cross(b - a, d - c)
        kinds = [
            OnSegment if 0 < ((place - start) / (end - start)).real < 1 else OnLine for start, end in ((a, b), (c, d))
        ]
        if not (name := self._named(place, abs(b - a))):
            return None
        one, other = "".join(first), "".join(second)
        return Construction(
            {name: place},
            (kinds[0](((name,), first)), kinds[1](((name,), second))),
            Words(f"Let ${one}$ and ${other}$ meet at ${name}$.", f"设${one}$与${other}$交于点${name}$。"),
        )

    def parallel(self, through: str, line: Pair, towards: str) -> Construction | None:
        at = self._at
        along = at[line[1]] - at[line[0]]
        place = at[through] + along * (0.5 if ((at[towards] - at[through]) / along).real > 0 else -0.5)
        if not (name := self._named(place, abs(along))):
            return None
        drawn = rf"${through}{name} \parallel {''.join(line)}$"
        words = Words(f"Through ${through}$ draw {drawn}.", f"过点${through}$作{drawn}。")
        return Construction({name: place}, (Parallel(((through, name), line)),), words)

    def midpoint(self, start: str, end: str) -> Construction | None:
        place = (self._at[start] + self._at[end]) / 2
        if not (name := self._named(place, abs(self._at[end] - place))):
            return None
        words = Words(f"Let ${name}$ be the midpoint of ${start}{end}$.", f"取${start}{end}$的中点${name}$。")
        return Construction({name: place}, (Midpoint(((name,), (start, end))),), words)

    def reflection(self, point: str, line: Pair) -> Construction | None:
        place = 2 * self._projection(point, line) - self._at[point]
        if not (name := self._named(place, abs(self._at[line[1]] - self._at[line[0]]), f"{point}'")):
            return None
        axis = "".join(line)
        words = Words(
            f"Let ${name}$ be the reflection of ${point}$ in ${axis}$.", f"作点${point}$关于${axis}$的对称点${name}$。"
        )
        return Construction({name: place}, (Reflection(((name,), (point,), line)),), words)

    def _projection(self, point: str, line: Pair) -> complex:
        start, end = (self._at[name] for name in line)
        return start + ((self._at[point] - start) / (end - start)).real * (end - start)

    def _named(self, place: complex, size: float, *preferred: str) -> str | None:
        """A new letter; None if there is a point there already."""
        points = (at for name, at in self._at.items() if is_point(name))
        name = next((letter for letter in (*preferred, *_LETTERS) if letter not in self._at), None)
        if name is None or any(abs(place - other) < _APART * size for other in points):
            return None
        self._at[name] = place
        return name


def constructions_for(figure: Structure) -> Iterator[Sequence[Construction]]:
    """Sets of lines to try, the likeliest first."""
    for propose in (
        _distances,
        _crossings,
        _chords,
        _across_chords,
        _heights,
        _diagonals,
        _bends,
        _axes,
        _arms,
        _rectangles,
    ):
        if constructions := list(itertools.islice(filter(None, propose(figure, Drawer(figure))), _MOST_AT_ONCE)):
            yield constructions


def _distances(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    for measure in figure.distances:
        point, start, end = measure.points
        yield drawer.foot(point, (start, end))


def _crossings(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    for relation in (figure.claim, *figure.relations):
        if isinstance(relation, Perpendicular) and not figure.meeting(*relation.pairs()):
            yield drawer.crossing(*relation.pairs())


def _chords(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    for ring in figure.circles:
        chords = [chord for chord in pairs_on(ring) if ring.centre and figure.is_drawn(*chord)]
        for chord in sorted(chords, key=lambda chord: Length(*chord) not in figure.measures):
            yield drawer.foot(ring.centre, chord)


def _across_chords(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    if figure.circles and any(isinstance(measure, Distance) for measure in figure.measures):
        yield from itertools.chain(_distances(figure, drawer), _chords(figure, drawer))


def _heights(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    for shape in figure.given(Quadrilateral):
        for a, b, c, d in (shape.points, (*shape.points[1:], shape.points[0])):
            if Parallel(((a, b), (d, c))).holds(figure.at):
                top, base = sorted(((a, b), (d, c)), key=lambda side: round(Length(*side).value(figure.at), 6))
                yield from (drawer.foot(corner, base) for corner in top)
                break


def _diagonals(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    for a, b, c, d in figure.quadrilaterals:
        if figure.is_given(Quadrilateral(((a, b, c, d),))) or (figure.is_drawn(a, c) and figure.is_drawn(b, d)):
            yield drawer.crossing((a, c), (b, d))


def _bends(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    for parallel in itertools.islice(figure.given(Parallel), 1):
        first, second = parallel.pairs()
        on_them = (*figure.line(*first), *figure.line(*second))
        for point in figure.points:
            if point not in on_them and len(rays := figure.rays(point)) > 1:
                yield drawer.parallel(point, first, rays[0])


def _axes(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    for apex, start, end in figure.corners:
        if figure.is_drawn(start, end) and figure.suggests(Length(apex, start), Length(apex, end)):
            yield drawer.foot(apex, (start, end))


def _arms(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    for bisector in figure.given(Bisects):
        start, vertex, end = bisector.groups[1]
        yield from (drawer.foot(bisector.tip(), (vertex, arm)) for arm in (start, end))


def _rectangles(figure: Structure, drawer: Drawer) -> Iterator[Construction | None]:
    """Perpendiculars that make a slanting length the hypotenuse of a triangle whose legs run along the figure's."""
    square = {figure.ends(corner, arm) for corner, *arms, _ in figure.right_corners for arm in arms}
    for measure in figure.measures[:1]:
        for apex, other in itertools.permutations(measure.points) if isinstance(measure, Length) else ():
            through = (line for line in figure.lines if other in line and apex not in line)
            yield from (drawer.foot(apex, (line[0], line[-1])) for line in through if (line[0], line[-1]) in square)
