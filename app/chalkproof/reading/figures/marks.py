"""Marks in angles and across segments: arcs, right-angle squares, ticks and the arrows of parallels."""

import cmath
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from chalkproof.reading.figures.network import Network
from chalkproof.reading.figures.shapes import Line, places_of
from chalkproof.reading.ocr.marks import Mark, Pixels

# In type sizes.
WIDEST_ARC, _TALLEST_TICK, _TICK_SPACING = 3.6, 0.75, 0.55
# A square's corner is √2 times as far from the vertex as its ends are, less what the strokes' width takes.
_SQUARE = 1.17
# In pixels: how much of a mark is lost with the stroke that it touches.
_CLEARED = 6


@dataclass(frozen=True)
class Wedge:
    """The angle at `vertex`, swept from the arm to `first` round to the arm to `second`."""

    first: complex
    vertex: complex
    second: complex

    @property
    def sweep(self) -> float:
        return self.bearing(self.second)

    def bearing(self, place: complex) -> float:
        return cmath.phase((place - self.vertex) / (self.first - self.vertex)) % math.tau

    def holds(self, place: complex) -> bool:
        return self.bearing(place) < self.sweep


@dataclass(frozen=True)
class Arc:
    """A mark in an angle. `count` is how many run side by side."""

    wedge: Wedge
    radius: float
    is_square: bool
    ink: tuple[Mark, ...]
    count: int = 1


@dataclass(frozen=True)
class Ticks:
    line: Line
    place: complex
    count: int
    are_arrows: bool
    ink: tuple[Mark, ...]


def wedges_at(network: Network, vertex: complex) -> list[Wedge]:
    """Between neighbouring arms, and plainly less than a straight angle."""
    arms = network.arms(vertex)
    wedges = (Wedge(first, vertex, second) for first, second in itertools.pairwise((*arms, *arms[:1])))
    return [wedge for wedge in wedges if 0.05 < wedge.sweep < math.pi - 0.05]


def arcs_in(network: Network, pieces: Sequence[Mark]) -> list[Arc]:
    wedges = [wedge for point in network.points for wedge in wedges_at(network, point)]
    slack = max((line.width for line in network.lines), default=0) / 2 + _CLEARED
    found = []
    for piece in pieces:
        places = places_of(piece)
        near = (wedge for wedge in wedges if abs(places - wedge.vertex).max() < WIDEST_ARC * network.size)
        fits = [arc for wedge in near if (arc := _arc(wedge, piece, places, slack))]
        found += sorted(fits, key=lambda arc: arc.radius)[:1]
    return _side_by_side(_joined_across_arms(found), network.size)


def _arc(wedge: Wedge, piece: Mark, places: Pixels, slack: float) -> Arc | None:
    """If the piece runs from one arm to the other, at a steady distance or round the corner of a square."""
    one, other = (Line(wedge.vertex, end, 0).locals(places) for end in (wedge.first, wedge.second))
    shares, radii = np.angle(one) / wedge.sweep, abs(one)
    if shares.min() < 0 or shares.max() > 1 or max(one.imag.min(), (-other.imag).min()) > slack:
        return None
    fifths = np.minimum(5 * (shares - shares.min()) / (np.ptp(shares) or 1), 4).astype(int)
    if len(set(fifths.tolist())) < 5:
        return None
    start, _, middle, _, end = (float(radii[fifths == fifth].max()) for fifth in range(5))
    bulge = 2 * middle / (start + end)
    is_square = bulge > _SQUARE and abs(wedge.sweep - math.pi / 2) < 0.35
    is_plain = 0.9 < bulge < (1.6 if is_square else 1.25) and 0.75 < start / end < 1.33
    return Arc(wedge, (start + end) / 2, is_square, (piece,)) if is_plain else None


def _joined_across_arms(arcs: list[Arc]) -> list[Arc]:
    """An arc that crosses an arm has come in two pieces."""
    for one, other in itertools.permutations(arcs, 2):
        meets = (one.wedge.vertex, one.wedge.second) == (other.wedge.vertex, other.wedge.first)
        if meets and abs(one.radius - other.radius) < 2.5 and not (one.is_square or other.is_square):
            whole = replace(one, wedge=replace(one.wedge, second=other.wedge.second), ink=one.ink + other.ink)
            if 0 < whole.wedge.sweep < math.pi - 0.05:
                return _joined_across_arms([whole, *(arc for arc in arcs if arc not in (one, other))])
    return arcs


def _side_by_side(arcs: list[Arc], size: float) -> list[Arc]:
    kept: list[Arc] = []
    for arc in sorted(arcs, key=lambda arc: arc.radius):
        if inner := next((k for k in kept if k.wedge == arc.wedge and arc.radius - k.radius < size / 2), None):
            kept.remove(inner)
            arc = replace(arc, count=inner.count + 1, ink=inner.ink + arc.ink)
        kept.append(arc)
    return kept


def ticks_on(line: Line, pieces: Sequence[Mark], size: float) -> Iterator[Ticks]:
    """Each half of a tick is a piece of its own, and leans as its other half does; an arrow's halves are mirrored."""
    halves = {
        piece: local
        for piece in pieces
        if abs((local := line.locals(places_of(piece))).imag).min() < line.width / 2 + _CLEARED
        and abs(local.imag).max() < _TALLEST_TICK * size
        and np.ptp(local.real) < size
        and 0 < local.real.mean() < line.length
    }
    for group in _groups(halves, size):
        sides = [[halves[piece] for piece in group if side * halves[piece].imag.mean() > 0] for side in (1, -1)]
        if len(sides[0]) != len(sides[1]):
            continue
        are_arrows = abs(sum(_lean(halves[piece]) for piece in group)) / len(group) > 0.35
        if are_arrows or all(_is_thin(halves[piece], line) for piece in group):
            place = line.at(float(np.mean([halves[piece].real.mean() for piece in group])))
            yield Ticks(line, place, len(sides[0]), are_arrows, tuple(group))


def _groups(halves: dict[Mark, Pixels], size: float) -> list[list[Mark]]:
    groups: list[list[Mark]] = []
    for piece in sorted(halves, key=lambda piece: halves[piece].real.mean()):
        if not groups or halves[piece].real.min() - halves[groups[-1][-1]].real.max() > _TICK_SPACING * size:
            groups.append([])
        groups[-1].append(piece)
    return groups


def _lean(half: Pixels) -> float:
    """How far the piece moves along the line for each step away from it."""
    away = abs(half.imag) - abs(half.imag).mean()
    return float((away * half.real).sum() / max((away**2).sum(), 1))


def _is_thin(half: Pixels, line: Line) -> bool:
    """Two ticks that have run together cannot be counted."""
    return bool(len(half) / (np.ptp(half.imag) + 1) < 1.6 * line.width + 2.5)
