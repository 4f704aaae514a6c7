"""Where a printed figure has its points: a place to start from, and the arrangement that is meant."""

import cmath
import itertools
import math
import statistics
from collections.abc import Iterator, Sequence
from functools import cached_property

from chalkproof.geometry.circle_measures import Arc, OfArc
from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import Constraint, System, extent, is_point
from chalkproof.geometry.measures import Pair, cross
from chalkproof.geometry.placing import Placer
from chalkproof.geometry.relations.base import LEAST_MARGIN, Relation
from chalkproof.geometry.relations.circles import OnCircle
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import straight_lines
from chalkproof.geometry.starts import Guesser
from chalkproof.geometry.terms import Placement

Corner = tuple[str, str, str]

# In degrees: between these, a drawn corner clearly turns one way.
_SHARPEST, _FLATTEST = 4, 166
# How far a later start strays from the sketch, as a share of its size.
_STRAY = 0.06
# Two names that are drawn this close, as a share of the figure, may be one point.
_TOGETHER = 0.02


class Sketch:
    def __init__(self, at: Placement, relations: Sequence[Relation]) -> None:
        self.at = at
        self._relations = relations
        self._parts = list(dict.fromkeys(with_parts(relations)))

    @cached_property
    def turns(self) -> dict[Corner, float]:
        """The signed angle of each drawn corner, of each step round a circle and of each arc that is measured."""
        corners = (*self._drawn_corners(), *self._corners_on_circles())
        apart = (c for c in corners if all(p in self.at for p in c) and len({self.at[p] for p in c}) == 3)
        return {corner: _turn(corner, self.at) for corner in apart}

    @cached_property
    def bounds(self) -> tuple[Constraint, ...]:
        """Margins that are positive while every clear corner turns the way that it is drawn."""
        clear = ((corner, turn) for corner, turn in self.turns.items() if _SHARPEST < abs(turn) < _FLATTEST)
        return tuple(_keeping(corner, math.copysign(1, turn)) for corner, turn in clear)

    def unlikeness(self, at: Placement) -> float:
        """The root mean square of the differences between a figure's corners and the sketch's, in degrees."""
        try:
            turns = [(_turn(corner, at), turn) for corner, turn in self.turns.items()]
        except ZeroDivisionError:
            return math.inf
        gaps = ([(way * found - drawn + 180) % 360 - 180 for found, drawn in turns] for way in (1, -1))
        return min(math.hypot(*gap) for gap in gaps) / math.sqrt(len(turns) or 1)

    def misfit(self, relation: Relation) -> float:
        """How far the sketch is from meeting a relation; 0 where that cannot be told."""
        try:
            at = self._with_radii
            return math.hypot(*relation.residuals(at), *(min(0.0, margin) for margin in relation.margins(at)))
        except (KeyError, ArithmeticError, ValueError):
            return 0

    def keeps_apart(self, at: Placement) -> bool:
        """Whether points coincide only where the sketch has them together, or does not place them."""
        least, drawn = LEAST_MARGIN * extent(at), _TOGETHER * extent(self.at)
        pairs = itertools.combinations(filter(is_point, at), 2)
        together = [pair for pair in pairs if abs(at[pair[0]] - at[pair[1]]) < least]
        return all(a not in self.at or b not in self.at or abs(self.at[a] - self.at[b]) < drawn for a, b in together)

    def starts(self, placer: Placer, count: int, seed: int) -> Iterator[Placement]:
        """With seed 0 the first is the sketch itself. Others stray from it, and try other sizes and unknowns."""
        guesser = Guesser(placer.relations, seed)
        chance, size = guesser.chance, extent(self.at)
        stated = self._stated_scale(placer.relations)
        for index in range(count):
            stray = _STRAY * size * min(index + bool(seed) / 3, 3) / 3
            scale = stated or guesser.size / size * (3, 1, 10, 0.3, 30)[index % 5]
            at = {n: scale * (p + cmath.rect(stray, chance.uniform(0, math.tau))) for n, p in self.at.items()}
            yield placer.grown(guesser, self._with_numbers(at, placer, guesser, index))

    def _with_numbers(self, at: dict[str, complex], placer: Placer, guesser: Guesser, index: int) -> Placement:
        """With the radii and the unknowns that suit the points best."""
        numbers = [name for name in placer.names if not is_point(name)]
        for name in numbers:
            at[name] = guesser.anywhere(name, extent(at)) if index else abs(guesser.anywhere(name, extent(at)))
        equations = [part for part in self._parts if isinstance(part, Equation) and all(n in at for n in part.names)]
        lettered = [Constraint(e.names, e.residuals) for e in equations if not all(map(is_point, e.names))]
        return System(lettered, numbers).solve(at, iterations=8).at if lettered else at

    def _stated_scale(self, relations: Sequence[Relation]) -> float | None:
        ratios = []
        for given in with_parts(relations):
            if isinstance(given, Equation) and given.left.dimension > 0 and not given.right.quantities():
                drawn = self._drawn_value(given)
                if drawn > 0 and (stated := given.right.value({})) > 0:
                    ratios.append((stated / drawn) ** (1 / given.left.dimension))
        return statistics.median(ratios) if ratios else None

    def _drawn_value(self, given: Equation) -> float:
        try:
            return given.left.value(self._with_radii)
        except (KeyError, ArithmeticError, ValueError):
            return 0

    @cached_property
    def _with_radii(self) -> Placement:
        spokes = (p for p in self._parts if isinstance(p, OnCircle) and all(point in self.at for point in p.points))
        lengths: dict[str, list[float]] = {}
        for spoke in spokes:
            lengths.setdefault(spoke.radius.names[1], []).append(abs(self.at[spoke.points[0]] - self.at[spoke.centre]))
        return {**{name: complex(statistics.median(found)) for name, found in lengths.items()}, **self.at}

    def _drawn_corners(self) -> Iterator[Corner]:
        lines = straight_lines(tuple(self._relations))
        pairs: list[Pair] = [pair for relation in self._relations for pair in relation.segments()]
        pairs += (pair for line in lines for pair in itertools.combinations(line, 2))
        line_of = {pair: line for line in lines for pair in itertools.permutations(line, 2)}
        rays: dict[str, dict[tuple[str, bool], str]] = {}
        for vertex, end in (turned for pair in pairs for turned in (pair, pair[::-1])):
            if vertex in self.at and end in self.at:
                line = [point for point in line_of.get((vertex, end), ()) if point in self.at and point != vertex]
                rays.setdefault(vertex, {}).setdefault(self._ray(vertex, end, line[0] if line else end), end)
        for vertex, ends in rays.items():
            around = self._around(vertex, list(ends.values()))
            yield from ((around[i - 1], vertex, around[i]) for i in range(len(around) < 3, len(around)))

    def _ray(self, vertex: str, end: str, on_line: str) -> tuple[str, bool]:
        """One name for a ray, whichever of its points `end` is."""
        along = (self.at[end] - self.at[vertex]) * (self.at[on_line] - self.at[vertex]).conjugate()
        return on_line, along.real > 0

    def _corners_on_circles(self) -> Iterator[Corner]:
        on_circles = [p for p in self._parts if isinstance(p, OnCircle) and all(point in self.at for point in p.points)]
        for circle in dict.fromkeys(part.circle for part in on_circles):
            around = self._around(circle[0], [part.points[0] for part in on_circles if part.circle == circle])
            if len(around) > 2:
                yield from ((around[i - 2], around[i - 1], around[i]) for i in range(len(around)))
        for quantity in (q for part in self._parts if isinstance(part, Equation) for q in part.quantities):
            if isinstance(quantity, Arc | OfArc):
                yield quantity.groups[0][0], quantity.centre, quantity.groups[0][-1]

    def _around(self, centre: str, points: list[str]) -> list[str]:
        return sorted(points, key=lambda point: cmath.phase(self.at[point] - self.at[centre]))


def _turn(corner: Corner, at: Placement) -> float:
    start, vertex, end = corner
    return math.degrees(cmath.phase((at[end] - at[vertex]) / (at[start] - at[vertex])))


def _keeping(corner: Corner, sign: float) -> Constraint:
    start, vertex, end = corner

    def margins(at: Placement) -> tuple[float]:
        first, second = at[start] - at[vertex], at[end] - at[vertex]
        return (sign * cross(first, second) / abs(first * second),)

    return Constraint(corner, margins)
