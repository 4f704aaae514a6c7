"""What a figure without coordinates says, as formal readings of plane geometry."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

from chalkproof.reading.figures.attaching import Span, arc_choices, chosen, span_choices, wedge_choices
from chalkproof.reading.figures.findings import Claim, Findings
from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.marks import Arc, Ticks, Wedge
from chalkproof.reading.figures.naming import Names, centre_of
from chalkproof.reading.figures.network import Network
from chalkproof.reading.figures.shapes import Circle, Line, box_round, gap_between
from chalkproof.reading.figures.trace import Tracing
from chalkproof.reading.ocr.marks import Box, around

# In degrees. Figures are seldom to scale, but a label that is further out than this belongs elsewhere or is misread.
_UNLIKE = 40


class Measures:
    """The lengths, angles and marks of a figure. Those with coordinates have them too."""

    def __init__(self, tracing: Tracing, network: Network, names: Names, findings: Findings) -> None:
        self._tracing, self._network, self._names, self._findings = tracing, network, names, findings
        self._labelled: set[Wedge | Span] = set()

    def read(self, label: Label, statement: str, stops: Sequence[complex]) -> None:
        arcs = list(arc_choices(label, self._tracing.arcs, self._network.size))
        is_numbered = label.kind == "amount" and re.search(rf"\\angle ?{re.escape(label.value)}(?!\d)", statement)
        if label.kind == "angle" or is_numbered:
            bare = [each for each in wedge_choices(label, self._network) if each.owner not in (a.owner for a in arcs)]
            self._angle(label, chosen(label, arcs + bare, self._findings), is_numbered=bool(is_numbered))
            return
        spans = list(span_choices(label, self._network, stops))
        free = [arc for arc in arcs if arc.owner not in self._labelled and "mathrm" not in label.value]
        if free and min(arc.cost for arc in free) < min((span.cost for span in spans), default=math.inf):
            self._angle(label, chosen(label, free, self._findings), is_numbered=bool(re.fullmatch(r"\d", label.value)))
        elif span := chosen(label, spans, self._findings):
            if span in self._labelled:
                self._findings.torn(label)
            self._labelled.add(span)
            self._claim(f"{self._segment(span)} = {label.value}", label.box)

    def read_marks(self, ticks: Sequence[Ticks], stops: Sequence[complex]) -> None:
        alike: dict[tuple[str, int], list[tuple[str, Box]]] = defaultdict(list)
        arcs = self._tracing.arcs
        # Where single arcs carry values they only show which angle is meant.
        are_pointers = any(arc.count == 1 and arc.wedge in self._labelled for arc in arcs)
        for arc in arcs:
            if arc.is_square:
                self._claim(rf"{self._angle_name(arc.wedge)} = 90^\circ", around(arc.ink))
            elif arc.count > 1 or not are_pointers:
                alike["angles", arc.count].append((self._angle_name(arc.wedge), around(arc.ink)))
        for each in ticks:
            if span := self._span_under(each, stops):
                alike["arrows" if each.are_arrows else "ticks", each.count].append(
                    (self._segment(span), around(each.ink))
                )
        for (kind, count), marked in alike.items():
            if len(marked) == 1 and (kind, count) != ("angles", 1):
                self._findings.unexplained(marked[0][1])
            for (first, one), (second, other) in itertools.pairwise(marked):
                self._claim(first + (r" \parallel " if kind == "arrows" else " = ") + second, around((one, other)))

    def _angle(self, label: Label, wedge: Wedge | None, *, is_numbered: bool) -> None:
        if wedge is None:
            return
        is_bare = all(arc.wedge != wedge for arc in self._tracing.arcs)
        if wedge in self._labelled or (is_bare and any(self._is_waiting(arc, label) for arc in self._tracing.arcs)):
            self._findings.torn(label)
        self._labelled.add(wedge)
        name = self._angle_name(wedge)
        if is_numbered:
            self._claim(rf"\angle {label.value} = {name}", label.box)
            return
        is_a_number = re.fullmatch(r"\d+(\.\d+)?", label.value)
        if is_a_number and abs(float(label.value) - math.degrees(wedge.sweep)) > _UNLIKE:
            self._findings.unclear(label)
        self._claim(f"{name} = {label.value}" + (r"^\circ" if is_a_number else ""), label.box)

    def _is_waiting(self, arc: Arc, label: Label) -> bool:
        """Whether the label may be that of a nearby arc which is too narrow to hold it."""
        has_its_own = any(list(arc_choices(other, [arc], self._network.size)) for other in self._tracing.labels)
        is_near = gap_between(label.box, arc.wedge.vertex) < arc.radius + 2 * self._network.size
        return is_near and not has_its_own and not arc.is_square

    def _span_under(self, ticks: Ticks, stops: Sequence[complex]) -> Span | None:
        """Ticks stand in the middle of what they mark, which tells a part of a line from the whole."""
        on = [point for point in self._network.on(ticks.line) if point in stops]
        pairs = [(on[0], on[-1])] if ticks.are_arrows and on[1:] else itertools.combinations(on, 2)
        offsets = {(a, b): abs((a + b) / 2 - ticks.place) / abs(b - a) for a, b in pairs}
        best, *others = sorted(offsets, key=offsets.__getitem__) or [None]
        is_torn = best and others and offsets[others[0]] < offsets[best] + 0.06
        if best is None or is_torn or (offsets[best] > 0.25 and not ticks.are_arrows):
            self._findings.unexplained(around(ticks.ink))
            return None
        return Span(ticks.line, *best)

    def _segment(self, span: Span) -> str:
        return "".join(sorted((self._names(span.start), self._names(span.end))))

    def _angle_name(self, wedge: Wedge) -> str:
        first, second = sorted(self._names(self._far_end(wedge.vertex, arm)) for arm in (wedge.first, wedge.second))
        return rf"\angle {first}{self._names(wedge.vertex)}{second}"

    def _far_end(self, vertex: complex, arm: complex) -> complex:
        """The first point along the arm that has a name, or else its last."""
        on = next(on for on in map(self._network.on, self._network.lines) if vertex in on and arm in on)
        beyond = on[on.index(arm) :] if on.index(arm) > on.index(vertex) else on[on.index(arm) :: -1]
        return next((point for point in beyond if point in self._names.given), beyond[-1])

    def _claim(self, text: str, box: Box) -> None:
        self._findings.claims.append(Claim(text, box))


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
        findings.claims.append(Claim(f"@circle({centre})", box_round(circle.rim()), is_marked=False))
        on = (point for point in network.round(circle) if point in names.given)
        findings.claims += [_shown(f"on_circle({names(point)}, {centre})", [point], network) for point in on]
    if outline:
        shape = f"@triangle({names(*outline)})" if len(outline) == 3 else f"@polygon({names(*outline)},,{len(outline)})"
        findings.claims.append(_shown(shape, outline, network))


def outline_of(network: Network) -> list[complex]:
    """The corners of the polygon that the solid lines make, if they make one convex polygon and nothing else."""
    sides = {frozenset((on[0], on[-1])) for line in network.lines if not line.is_dashed and (on := network.on(line))}
    corners = [point for point in network.points if any(point in side for side in sides)]
    if len(corners) < 3 or len(corners) != len(sides):
        return []
    hull = cv2.convexHull(np.array([(p.real, p.imag) for p in corners], np.float32), clockwise=True, returnPoints=False)
    ring = [corners[index] for index in hull.ravel()]
    top = ring.index(min(ring, key=lambda corner: corner.imag + corner.real / 10))
    is_drawn = sides == set(map(frozenset, itertools.pairwise((*ring, ring[0]))))
    return ring[top:] + ring[:top] if is_drawn else []


def _named_centre(circle: Circle, network: Network, names: Names) -> str:
    marked = centre_of(circle, network, names)
    centre = circle.centre if marked is None else marked
    if centre not in names.given and "O" not in names.given.values() and len(network.circles) == 1:
        names.given[centre] = "O"
    return names(centre)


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
