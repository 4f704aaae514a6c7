"""What a figure without coordinates says, as formal readings of plane geometry."""

import cmath
import itertools
import math
import re
from collections.abc import Sequence

from chalkproof.reading.figures.attaching import span_choices
from chalkproof.reading.figures.findings import Claim, Findings
from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.measures import Measures
from chalkproof.reading.figures.naming import Names, centre_of
from chalkproof.reading.figures.network import Network
from chalkproof.reading.figures.shapes import Circle, Line, box_round, gap_between
from chalkproof.reading.figures.trace import Tracing

# In radians.
_NEARLY_STRAIGHT = 0.12


def read_plane(tracing: Tracing, network: Network, names: Names, statement: str, findings: Findings) -> None:
    outline = outline_of(network)
    centres = {circle: _named_centre(circle, network, names) for circle in network.circles}
    # Letters are given out round the outline, as a textbook would.
    names(*outline, *filter(network.is_an_end, network.points))
    measures = Measures(tracing, network, names, findings)
    for label in sorted(tracing.labels, key=lambda label: label.kind != "angle"):
        if label.kind in ("angle", "amount") and not _names_a_line(label, network):
            measures.read(label, statement, network.points)
        elif label.kind == "equation":
            _read_equation(label, [*centres.values()], findings)
    measures.read_marks(tracing.ticks, network.points)
    for curve in tracing.curves:
        findings.unexplained(curve)
    for line in network.lines:
        findings.claims += _along(line, network, names)
    for circle, centre in centres.items():
        box = box_round(circle.rim())
        shape = f"@circle({centre})" if circle.is_whole else _part_of(circle, centre, network, names, statement)
        if not shape:
            findings.unexplained(box)
            continue
        findings.claims.append(Claim(shape, box, is_marked=False))
        on = (point for point in network.round(circle) if point in names.given)
        findings.claims += [_shown(f"on_circle({names(point)}, {centre})", [point], network) for point in on]
    if outline and all(circle.is_whole for circle in network.circles):
        findings.claims.append(_shown(_polygon(outline, names), outline, network))


def outline_of(network: Network) -> list[complex]:
    """The corners of the polygon that the solid lines make, anticlockwise, if they make one and nothing else."""
    runs = [on for line in network.lines if not line.is_dashed and (on := network.on(line))]
    sides = {frozenset((on[0], on[-1])) for on in runs}
    corners = [point for point in network.points if any(point in side for side in sides)]
    neighbours = {corner: [end for side in sides if corner in side for end in side - {corner}] for corner in corners}
    passed = [point for on in runs for point in on[1:-1]]
    is_crossed = len({*passed, *corners}) < len(passed) + len(corners)
    if len(corners) < 3 or is_crossed or any(len(ends) != 2 for ends in neighbours.values()):
        return []
    ring = [min(corners, key=lambda corner: corner.imag + corner.real / 10)]
    while onward := [end for end in neighbours[ring[-1]] if end not in ring]:
        ring.append(onward[0])
    if len(ring) < len(corners):
        return []
    return ring if sum(_turns(ring)) < 0 else [ring[0], *ring[:0:-1]]


def _turns(ring: Sequence[complex]) -> list[float]:
    """At each corner. Heights run down the page, so a turn to the left is negative."""
    steps = [after - before for before, after in itertools.pairwise((*ring, *ring[:2]))]
    return [cmath.phase(after / before) for before, after in itertools.pairwise(steps)]


def _polygon(outline: Sequence[complex], names: Names) -> str:
    if max(_turns(outline)) > 0:
        return f"polygon({names(*outline)})"
    return f"@triangle({names(*outline)})" if len(outline) == 3 else f"@polygon({names(*outline)},,{len(outline)})"


def _named_centre(circle: Circle, network: Network, names: Names) -> str:
    marked = centre_of(circle, network, names)
    centre = circle.centre if marked is None else marked
    if centre not in names.given and "O" not in names.given.values() and len(network.circles) == 1:
        names.given[centre] = "O"
    return names(centre)


def _part_of(arc: Circle, centre: str, network: Network, names: Names, statement: str) -> str:
    """A sector, where both radii are drawn. What looks like a semicircle is one only if the statement says so."""
    ends = [point for end in arc.ends if (point := network.point_at(end)) is not None]
    if len(ends) < 2 or arc.sweep > math.pi + _NEARLY_STRAIGHT:
        return ""
    if arc.sweep > math.pi - _NEARLY_STRAIGHT:
        is_said = bool(re.search("(?i)semi-? ?circle|半圆", statement))
    else:
        lines = [network.on(line) for line in network.lines]
        is_said = all(any({end, network.point_at(arc.centre)} <= {*on} for on in lines) for end in ends)
    return f"@sector({names(ends[0])}{centre}{names(ends[1])})" if is_said else ""


def _names_a_line(label: Label, network: Network) -> bool:
    loose_ends = (point for point in network.points if len(network.arms(point)) == 1)
    is_at_an_end = any(gap_between(label.box, end) < network.size for end in loose_ends)
    return (
        is_at_an_end
        and bool(re.fullmatch("[a-n]", label.value))
        and not any(span_choices(label, network, network.points))
    )


def _read_equation(label: Label, centres: Sequence[str], findings: Findings) -> None:
    if label.name == "r" and len(centres) == 1:
        findings.claims.append(Claim(f"radius({centres[0]}) = {label.value}", label.box))
    elif re.fullmatch(r"[A-Z]{2}|\\angle ?[A-Z]{3}", label.name):
        findings.claims.append(Claim(label.text, label.box))
    else:
        findings.adrift(label)


def _along(line: Line, network: Network, names: Names) -> list[Claim]:
    on = [point for point in network.on(line) if point in names.given]
    if len(on) < 2:
        return []

    def segment(start: complex) -> str:
        return "".join(sorted((names(start), names(on[-1]))))

    between = (_shown(f"on_segment({names(b)}, {segment(a)})", [b], network) for a, b in itertools.pairwise(on[:-1]))
    drawn = _shown(f"{'auxiliary' if line.is_dashed else 'segment'}({segment(on[0])})", on, network)
    return [drawn, *between]


def _shown(text: str, points: list[complex], network: Network) -> Claim:
    return Claim(text, box_round(points, network.size / 3), is_marked=False)
