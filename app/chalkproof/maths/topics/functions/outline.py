"""What range, monotonic intervals and turning points mean for a graph that is cut into pieces that go one way."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

_TOLERANCE = 1e-11


class Piece(NamedTuple):
    """One point of a graph, or the stretch strictly between two, with the heights that it runs from and to."""

    start: float
    end: float
    first: float
    last: float
    direction: int = 0

    @property
    def is_point(self) -> bool:
        return self.start == self.end


class Span(NamedTuple):
    low: float
    high: float
    has_low: bool
    has_high: bool


def is_close(first: float, second: float, tolerance: float = _TOLERANCE) -> bool:
    return math.isclose(first, second, rel_tol=tolerance, abs_tol=tolerance / 100)


def are_same(first: Sequence[Span], second: Sequence[Span]) -> bool:
    pairs = zip(first, second, strict=False)
    return len(first) == len(second) and all(a[2:] == b[2:] and all(map(is_close, a[:2], b[:2])) for a, b in pairs)


def merged(spans: Iterable[Span]) -> list[Span]:
    """The union, from left to right."""
    found: list[Span] = []
    # Rounded, so that of two spans that start together the closed one comes first.
    for span in sorted(spans, key=lambda span: (float(f"{span.low:.10g}"), not span.has_low)):
        last = found[-1] if found else None
        touches = last is not None and is_close(span.low, last.high)
        if last is None or (not (last.has_high or span.has_low) if touches else span.low > last.high):
            found.append(span)
        elif is_close(span.high, last.high):
            found[-1] = last._replace(has_high=last.has_high or span.has_high)
        elif span.high > last.high:
            found[-1] = last._replace(high=span.high, has_high=span.has_high)
    return found


def places(pieces: Iterable[Piece]) -> list[Span]:
    return merged(Span(piece.start, piece.end, piece.is_point, piece.is_point) for piece in pieces)


def heights(pieces: Iterable[Piece]) -> list[Span]:
    return merged(
        Span(min(piece.first, piece.last), max(piece.first, piece.last), not piece.direction, not piece.direction)
        for piece in pieces
    )


def _carries_on(before: Piece, after: Piece, direction: int) -> bool:
    return is_close(before.last, after.first) or (after.first - before.last) * direction > 0


def is_monotonic(pieces: Sequence[Piece], direction: int) -> bool:
    stretches = [piece for piece in pieces if not piece.is_point]
    is_steady = bool(stretches) and all(piece.direction == direction for piece in stretches)
    return is_steady and all(_carries_on(*pair, direction) for pair in pairwise(pieces))


def runs(pieces: Sequence[Piece], direction: int) -> list[Span]:
    """The longest intervals on which the graph rises (1) or falls (-1)."""
    groups: list[list[Piece]] = [[]]
    for piece in pieces:
        if groups[-1] and not (groups[-1][-1].end == piece.start and groups[-1][-1].is_point != piece.is_point):
            groups.append([])
        if groups[-1] and not _carries_on(groups[-1][-1], piece, direction):
            groups.append([])
        if piece.is_point or piece.direction == direction:
            groups[-1].append(piece)
        else:
            groups.append([])
    return [span for group in groups for span in places(group) if span.low < span.high]


def turning_points(pieces: Sequence[Piece], direction: int = 0) -> list[Piece]:
    """The local maxima (1), the local minima (-1), or both."""
    return [
        point
        for before, point, after in zip(pieces, pieces[1:], pieces[2:], strict=False)
        if point.is_point
        and before.end == point.start == after.start
        and before.direction * after.direction < 0
        and direction in (0, before.direction)
        and _carries_on(before, point, before.direction)
        and _carries_on(point, after, after.direction)
    ]
