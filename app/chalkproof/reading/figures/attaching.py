"""Which point, span or angle a label belongs to. Each choice has a cost, and a close second makes it doubtful."""

import itertools
import math
from collections.abc import Collection, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from chalkproof.reading.figures.findings import Findings
from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.marks import Arc, Wedge, wedges_at
from chalkproof.reading.figures.network import Network
from chalkproof.reading.figures.shapes import Line, gap_between, middle_of
from chalkproof.reading.ocr.marks import Box, around

T = TypeVar("T")

# In type sizes.
_NAME_REACH, _LENGTH_REACH, _ARC_REACH, _ANGLE_REACH = 2.0, 1.6, 2.3, 2.8
_CLEAR_LEAD = 0.25
# As a share of a span: how far from its middle its label may stand.
_OFF_CENTRE = 0.33
_NARROW = math.radians(45)


class Choice(NamedTuple, Generic[T]):
    cost: float
    owner: T


class Span(NamedTuple):
    line: Line
    start: complex
    end: complex


def chosen(label: Label, choices: Sequence[Choice[T]], findings: Findings) -> T | None:
    ranked = sorted(choices, key=lambda choice: choice.cost)
    if not ranked:
        findings.adrift(label)
        return None
    if any(rival.cost < ranked[0].cost + _CLEAR_LEAD and rival.owner != ranked[0].owner for rival in ranked):
        findings.torn(label)
    return ranked[0].owner


def points_named(labels: Sequence[Label], network: Network, findings: Findings) -> dict[complex, Label]:
    """The surest labels choose first, and a point takes only one."""
    choices = {label: point_choices(label, network) for label in labels}
    named: dict[complex, Label] = {}
    while choices:
        label = max(choices, key=lambda label: _lead(choices[label]))
        if (point := chosen(label, choices.pop(label), findings)) is not None:
            named[point] = label
            choices = {other: [each for each in left if each.owner != point] for other, left in choices.items()}
    return named


def _lead(choices: Sequence[Choice[T]]) -> float:
    best, second, *_ = (*sorted(choice.cost for choice in choices), 5, 5)
    return second - 1.5 * best


def point_choices(label: Label, network: Network) -> list[Choice[complex]]:
    """A dot or a corner has a better claim to a name than a place where two strokes merely cross."""
    gaps = {point: gap_between(label.box, point) / network.size for point in network.points}
    return [
        Choice(gap + (0 if network.is_dotted(point) else 0.3 if network.is_an_end(point) else 0.5), point)
        for point, gap in gaps.items()
        if gap < _NAME_REACH
    ]


def span_choices(label: Label, network: Network, stops: Collection[complex]) -> Iterator[Choice[Span]]:
    """Spans run between `stops`. One that passes over a stop is less likely, unless that is a dashed line's foot."""
    feet = {point for line in network.lines if line.is_dashed for point in network.on(line)}
    for line in network.lines:
        gap, first, last = _shadow(label.box, line)
        on = [point for point in network.on(line) if point in stops] if gap < _LENGTH_REACH * network.size else []
        for start, end in itertools.combinations(on, 2):
            middle = line.local((start + end) / 2).real
            off_centre = max(first - middle, middle - last, 0) / abs(end - start)
            passed = {*on[on.index(start) + 1 : on.index(end)]}
            if off_centre < _OFF_CENTRE:
                detour = 0.45 if passed - feet else 0.1 * bool(passed)
                yield Choice(max(gap, 0) / network.size + 3 * off_centre + detour, Span(line, start, end))


def _shadow(box: Box, line: Line) -> tuple[float, float, float]:
    """The gap to the line, and the stretch of it that the label is beside: by its middle, or by its nearer end."""
    middle, across = line.local(middle_of(box)), 1j * line.direction
    gap = abs(middle.imag) - (box.width * abs(across.real) + box.height * abs(across.imag)) / 2
    reach = max(box.width - box.height, 0) / 2 * (abs(across.real) > 0.25)
    end = min((line.local(middle_of(box) + way * reach) for way in (1, -1)), key=lambda place: abs(place.imag))
    return gap, min(middle.real, end.real), max(middle.real, end.real)


def arc_choices(label: Label, arcs: Sequence[Arc], size: float) -> Iterator[Choice[Wedge]]:
    middle = middle_of(label.box)
    for arc in arcs:
        beyond = gap_between(label.box, arc.wedge.vertex) - arc.radius
        is_within_reach = beyond < max(_ARC_REACH * size, _room_needed(label, arc.wedge) - arc.radius)
        if arc.wedge.holds(middle) and is_within_reach and not arc.is_square:
            yield Choice(abs(beyond) / size / 2, arc.wedge)


def outside_choices(label: Label, arcs: Sequence[Arc], size: float) -> Iterator[Choice[Wedge]]:
    """An angle that is too narrow to hold its label has it just outside, by the arc."""
    for arc in arcs:
        gap = gap_between(label.box, middle_of(around(arc.ink))) / size
        if arc.wedge.sweep < _NARROW and gap < _ARC_REACH:
            yield Choice(gap, arc.wedge)


def wedge_choices(label: Label, network: Network) -> Iterator[Choice[Wedge]]:
    """Angles that have no arc."""
    for wedge in (wedge for point in network.points for wedge in wedges_at(network, point)):
        gap = gap_between(label.box, wedge.vertex)
        is_within_reach = gap < max(_ANGLE_REACH * network.size, _room_needed(label, wedge))
        if is_within_reach and wedge.holds(middle := middle_of(label.box)) and _sees(wedge.vertex, middle, network):
            yield Choice(0.6 + gap / network.size / 2, wedge)


def _room_needed(label: Label, wedge: Wedge) -> float:
    """In a narrow angle a label must stand far out to fit."""
    return 0.75 * math.hypot(label.box.width, label.box.height) / math.tan(max(wedge.sweep, 0.25) / 2)


def _sees(vertex: complex, place: complex, network: Network) -> bool:
    sight = Line(vertex, place, 0)
    for line in (line for line in network.lines if vertex not in network.on(line)):
        is_across = line.local(vertex).imag * line.local(place).imag < 0
        if is_across and sight.local(line.start).imag * sight.local(line.end).imag < 0:
            return False
    return True
