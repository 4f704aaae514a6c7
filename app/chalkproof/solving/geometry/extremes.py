"""Least and greatest values, by the classical bounds: a perpendicular, a straight path, a path through a centre."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalkproof.geometry import writing
from chalkproof.geometry.cases import Case
from chalkproof.geometry.measures import Area, Length, Pair, Perimeter
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Extreme, Operation, Term, operands_of, total
from chalkproof.solving.geometry.auxiliary import Construction, Drawer
from chalkproof.solving.geometry.derivation import derive
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import HALF
from chalkproof.solving.geometry.values import Derivation
from chalkproof.system.language import Words

_PERPENDICULAR = Words("the perpendicular is the shortest", "垂线段最短")
_STRAIGHT = Words("a straight line is the shortest path", "两点之间，线段最短")
_TRIANGLE = Words("the triangle inequality", "三角形的三边关系")
_FARTHEST = Words("the point of a circle farthest from a line", "圆上的点到直线的最大距离")
_SLANTING = Words("the farther from the foot of the perpendicular, the longer", "离垂足越远，斜线段越长")
_AGREES = 1e-5
_MOST_TRIED = 3


class Bound(NamedTuple):
    """The moving term never passes `limit`, and meets it `when` the figure is so. `lemmas` are used on the way."""

    limit: Term
    when: Words
    reason: Words
    constructions: tuple[Construction, ...] = ()
    lemmas: tuple[Equation, ...] = ()


class Argument(NamedTuple):
    """`proofs` are those of the bound's lemmas, and `value` finds its limit."""

    bound: Bound
    proofs: tuple[Derivation, ...]
    value: Derivation

    def words(self, target: Extreme) -> Words:
        sign = r"\le" if target.is_greatest else r"\ge"
        line, when = f"${writing.latex(target.term)} {sign} {writing.latex(self.bound.limit)}$", self.bound.when
        return Words(f"{line}, with equality when {when.en}.", f"{line}，当{when.zh}时取等号。")


def argue(target: Extreme, case: Case, extreme: float) -> Argument | None:
    """`case` is any figure of the family. The `extreme` found on the figures tells only which bound is reached."""
    family = _Family(case, target)
    reached = (bound for bound in family.bounds() if math.isclose(family.value(bound), extreme, rel_tol=_AGREES))
    for bound in itertools.islice(reached, _MOST_TRIED):
        proofs = [derive(case, lemma, bound.constructions) for lemma in bound.lemmas]
        if all(proofs) and (value := derive(case, bound.limit, bound.constructions)):
            return Argument(bound, tuple(filter(None, proofs)), value)
    return None


class _Family:
    """The figures that the givens allow, seen from one of them."""

    def __init__(self, case: Case, target: Extreme) -> None:
        self._case, self._target = case, target
        self._figure = Structure(case.branch.relations, case.at, [target.term])

    def value(self, bound: Bound) -> float:
        added = {name: place for construction in bound.constructions for name, place in construction.places.items()}
        return bound.limit.value({**self._case.at, **added})

    def bounds(self) -> Iterator[Bound]:
        term = self._target.term
        parts = (
            list(itertools.starmap(Length, term.segments()))
            if isinstance(term, Perimeter)
            else operands_of(term, "add")
        )
        fixed = [part for part in parts if self._case.fixes(part)]
        for bound in self._of_moving([part for part in parts if part not in fixed]):
            yield bound._replace(limit=total(bound.limit, *fixed))

    def _of_moving(self, parts: Sequence[Term]) -> Iterator[Bound]:
        match parts, self._target.is_greatest:
            case [Length() as length], _:
                yield from self._of_length(length)
                for other in self._equal_to(length):
                    yield from (bound._replace(lemmas=(Equation(length, other),)) for bound in self._of_length(other))
            case [Length() as first, Length() as second], False:
                yield from self._of_path(first, second)
            case [Area(points=(_, _, _)) as area], True:
                yield from self._of_area(area)
            case [Operation("abs", (difference,))], True:
                yield from self._of_moving(operands_of(difference, "add"))
            case [Length() as first, Operation("negate", (Length() as second,))], True:
                for start, bend, end, constructions, lemmas in self._paths(first, second):
                    yield Bound(Length(start, end), _in_line(start, end, bend), _TRIANGLE, constructions, lemmas)

    def _equal_to(self, length: Length) -> list[Length]:
        others = itertools.starmap(Length, itertools.combinations(self._figure.points, 2))
        return [other for other in others if other != length and self._are_equal(length, other)]

    def _are_equal(self, first: Length, second: Length) -> bool:
        return self._figure.suggests(first, second) and self._case.fixes(first / second)

    def _tracks(self, point: str) -> list[Pair]:
        """The lines that a point may be sliding along."""
        others = ([other for other in line if other != point] for line in self._figure.lines if point in line)
        return [(line[0], line[-1]) for line in others if len(line) > 1]

    def _of_length(self, length: Length) -> Iterator[Bound]:
        for still, moving in itertools.permutations(length.points):
            if not self._target.is_greatest:
                yield from self._perpendiculars(still, moving, Drawer(self._figure))
            for centre, constructions in self._centres(moving):
                if centre != still:
                    yield from self._through_centre(still, centre, moving, constructions)
        for still, moving in itertools.permutations(length.points):
            for end in (end for track in self._tracks(moving) if still not in track for end in track):
                yield Bound(Length(still, end), _at(moving, end), _SLANTING)

    def _perpendiculars(self, still: str, moving: str, drawer: Drawer) -> Iterator[Bound]:
        for track in self._tracks(moving):
            if still not in self._figure.line(*track):
                foot, constructions = drawer.foot_or_point(still, track)
                yield Bound(Length(still, foot), _at(moving, foot), _PERPENDICULAR, constructions)

    def _centres(self, moving: str) -> Iterator[tuple[str, tuple[Construction, ...]]]:
        """The points that stay at one distance from a moving one, such as the middle of a hypotenuse."""
        others = (point for point in self._figure.points if point != moving)
        yield from ((point, ()) for point in others if self._case.fixes(Length(point, moving)))
        for corner, start, end, _ in self._figure.right_corners:
            if moving in (corner, start, end) and (middle := Drawer(self._figure).midpoint(start, end)):
                yield next(iter(middle.places)), (middle,)

    def _through_centre(self, still: str, centre: str, moving: str, added: tuple[Construction, ...]) -> Iterator[Bound]:
        far, radius = Length(centre, still), Length(centre, moving)
        for limit in (far + radius,) if self._target.is_greatest else (far - radius, radius - far):
            yield Bound(limit, _in_line(still, centre, moving), _TRIANGLE, added)

    def _paths(
        self, first: Length, second: Length
    ) -> Iterator[tuple[str, str, str, tuple[Construction, ...], tuple[Equation, ...]]]:
        """A path of two lengths as start, bend and end: as it is, and then with its start reflected."""
        for bend in [point for point in first.points if point in second.points]:
            ends = [point for point in (*first.points, *second.points) if point != bend]
            yield ends[0], bend, ends[1], (), ()
            for (start, end), image in itertools.product(itertools.permutations(ends), self._figure.points):
                if image not in (start, bend, end) and self._are_equal(Length(bend, start), Length(bend, image)):
                    yield image, bend, end, (), (Equation(Length(bend, start), Length(bend, image)),)
            for (start, end), track in itertools.product(itertools.permutations(ends), self._tracks(bend)):
                if mirrored := Drawer(self._figure).reflection(start, track):
                    image = next(iter(mirrored.places))
                    yield image, bend, end, (mirrored,), (Equation(Length(bend, start), Length(bend, image)),)

    def _of_path(self, first: Length, second: Length) -> Iterator[Bound]:
        for start, bend, end, added, lemmas in self._paths(first, second):
            yield Bound(Length(start, end), _in_line(start, bend, end), _STRAIGHT, added, lemmas)
            for bound in self._perpendiculars(start, end, Drawer(self._figure, added)):
                straight = _in_line(start, bend, end)
                when = Words(f"{bound.when.en} and {straight.en}", f"{bound.when.zh}且{straight.zh}")
                yield Bound(bound.limit, when, _PERPENDICULAR, (*added, *bound.constructions), lemmas)

    def _of_area(self, area: Area) -> Iterator[Bound]:
        for apex in area.points:
            start, end = (point for point in area.points if point != apex)
            for centre, added in self._centres(apex):
                height: Term = Length(centre, apex)
                drawn = added
                if not (added or centre in self._figure.line(start, end)):
                    foot, drawn = Drawer(self._figure).foot_or_point(centre, (start, end))
                    height = Length(centre, foot) + height if foot != centre else height
                square = rf"${centre}{apex} \perp {start}{end}$"
                when = Words(
                    f"{square}, with ${apex}$ as far from ${start}{end}$ as it can be",
                    f"{square}且点${apex}$离${start}{end}$最远",
                )
                yield Bound(HALF * Length(start, end) * height, when, _FARTHEST, drawn)


def _in_line(*points: str) -> Words:
    first, second, third = (f"${point}$" for point in points)
    return Words(f"{first}, {second} and {third} are in line", f"{first}、{second}、{third}三点共线")


def _at(moving: str, place: str) -> Words:
    return Words(f"${moving}$ is at ${place}$", f"点${moving}$与点${place}$重合")
