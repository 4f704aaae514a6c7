"""The lengths, angles and marks of a figure, with coordinates or without, as formal readings."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Sequence

from chalkproof.reading.figures.attaching import (
    Choice,
    Span,
    arc_choices,
    chosen,
    outside_choices,
    span_choices,
    wedge_choices,
)
from chalkproof.reading.figures.findings import Claim, Findings
from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.marks import Arc, Ticks, Wedge
from chalkproof.reading.figures.naming import Names
from chalkproof.reading.figures.network import Network
from chalkproof.reading.figures.shapes import gap_between
from chalkproof.reading.figures.trace import Tracing
from chalkproof.reading.ocr.marks import Box, around

# In degrees. Figures are seldom to scale, but a label that is further out than this belongs elsewhere or is misread.
_UNLIKE = 40


class Measures:
    def __init__(self, tracing: Tracing, network: Network, names: Names, findings: Findings) -> None:
        self._tracing, self._network, self._names, self._findings = tracing, network, names, findings
        self._labelled: set[Wedge | Span] = set()

    def read(self, label: Label, statement: str, stops: Sequence[complex]) -> None:
        """A bare number or letter may be a length or an angle, and only its place tells which."""
        arcs = list(arc_choices(label, self._tracing.arcs, self._network.size))
        wedges = arcs + [
            each for each in wedge_choices(label, self._network) if all(each.owner != a.owner for a in arcs)
        ]
        if label.kind == "angle" and not wedges:
            wedges = list(outside_choices(label, self._empty_arcs(), self._network.size))
        is_numbered = label.kind == "amount" and re.search(rf"\\angle ?{re.escape(label.value)}(?!\d)", statement)
        is_an_angle = label.kind == "angle" or is_numbered
        free = (each for each in wedges if each.owner not in self._labelled and "mathrm" not in label.value)
        choices = [Choice[Wedge | Span](cost, wedge) for cost, wedge in (wedges if is_an_angle else free)]
        if not is_an_angle:
            choices += [Choice(cost, span) for cost, span in span_choices(label, self._network, stops)]
        if (owner := chosen(label, choices, self._findings)) is None:
            return
        if owner in self._labelled:
            self._findings.torn(label)
        self._labelled.add(owner)
        if isinstance(owner, Span):
            self._claim(f"{self._segment(owner)} = {label.value}", label.box)
        elif label.kind != "amount" or not re.fullmatch(r"1?\d", label.value):
            self._angle(label, owner, is_numbered=False)
        elif is_numbered or any(arc.owner == owner for arc in arcs):
            self._angle(label, owner, is_numbered=True)
        else:
            # With neither an arc nor a word in the statement, nothing says that it numbers an angle.
            self._findings.adrift(label)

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

    def _angle(self, label: Label, wedge: Wedge, *, is_numbered: bool) -> None:
        is_bare = all(arc.wedge != wedge for arc in self._tracing.arcs)
        may_be_a_length = label.kind == "amount" and not is_numbered and not re.search("[a-z]", label.value)
        if is_bare and (may_be_a_length or any(self._is_waiting(arc, label) for arc in self._empty_arcs())):
            self._findings.torn(label)
        name = self._angle_name(wedge)
        if is_numbered:
            self._claim(rf"\angle {label.value} = {name}", label.box)
            return
        is_a_number = re.fullmatch(r"\d+(\.\d+)?", label.value)
        if is_a_number and abs(float(label.value) - math.degrees(wedge.sweep)) > _UNLIKE:
            self._findings.unfit(label)
        else:
            self._claim(f"{name} = {label.value}" + (r"^\circ" if is_a_number else ""), label.box)

    def _is_waiting(self, arc: Arc, label: Label) -> bool:
        """Whether the label may be that of a nearby arc which is too narrow to hold it."""
        return gap_between(label.box, arc.wedge.vertex) < arc.radius + 2 * self._network.size

    def _empty_arcs(self) -> list[Arc]:
        size = self._network.size
        held = {each.owner for label in self._tracing.labels for each in arc_choices(label, self._tracing.arcs, size)}
        return [arc for arc in self._tracing.arcs if arc.wedge not in held and not arc.is_square]

    def _span_under(self, ticks: Ticks, stops: Sequence[complex]) -> Span | None:
        """Ticks stand in the middle of what they mark, which tells a part of a line from the whole."""
        on = [point for point in self._network.on(ticks.line) if point in stops]
        pairs = [(on[0], on[-1])] if ticks.are_arrows and on[1:] else itertools.combinations(on, 2)
        offsets = {(a, b): abs((a + b) / 2 - ticks.place) / abs(b - a) for a, b in pairs}
        least, second, *_ = (*sorted(offsets.values()), math.inf, math.inf)
        if second <= least + 0.06 or (least > 0.25 and not ticks.are_arrows):
            self._findings.unexplained(around(ticks.ink))
            return None
        return Span(ticks.line, *min(offsets, key=offsets.__getitem__))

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
