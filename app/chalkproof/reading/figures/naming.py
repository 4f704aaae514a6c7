"""The names of a figure's points: those printed, and spare letters for the others."""

import re
from collections.abc import Mapping
from dataclasses import replace

from chalkproof.reading.figures.attaching import arc_choices, point_choices, points_named, span_choices
from chalkproof.reading.figures.axes import Axes
from chalkproof.reading.figures.findings import Findings
from chalkproof.reading.figures.labels import Label, label_of
from chalkproof.reading.figures.network import Network
from chalkproof.reading.figures.shapes import Circle, Line, gap_between, middle_of
from chalkproof.reading.figures.trace import Tracing

_SPARE = "ABCDEFGHJKLMNPQRSTUVWXYZ"


class Names:
    """Asking for the name of a point that has none gives it one."""

    def __init__(self, printed: Mapping[complex, Label], statement: str) -> None:
        self.printed = printed
        self.given = {point: _braced(label.name) for point, label in printed.items() if label.name}
        self._in_the_statement = letters_in(statement)

    def __call__(self, *points: complex) -> str:
        for point in points:
            if point not in self.given:
                spare = (f"{letter}{index}" for index in ("", *(f"_{n}" for n in range(1, 10))) for letter in _SPARE)
                self.given[point] = next(name for name in spare if not self.is_taken(name))
        return "".join(self.given[point] for point in points)

    def is_taken(self, name: str) -> bool:
        return name in self._in_the_statement or name in self.given.values()


def named_network(tracing: Tracing, axes: Axes | None, statement: str, findings: Findings) -> tuple[Network, Names]:
    """The network, with any points that only a name marks."""
    network, of_the_axes = tracing.network, axes.labels if axes else []
    labels = [label for label in tracing.labels if label.kind in ("name", "point") and label not in of_the_axes]
    for label in labels:
        if not point_choices(label, network) and (place := _unmarked_point(label, network, statement)) is not None:
            network = network.with_point(place)
    printed: dict[complex, Label] = {}
    for label in labels:
        if label.text == "O" and axes and gap_between(label.box, axes.origin) < 1.5 * network.size:
            printed[axes.origin] = label
    others = replace(network, points=[point for point in network.points if point not in printed])
    printed |= points_named([label for label in labels if label not in printed.values()], others, findings)
    for label in labels:
        if label.name and sum(other.name == label.name for other in labels) > 1:
            findings.torn(label)
            printed = {point: other for point, other in printed.items() if other is not label}
    return network, Names(printed, statement)


def in_its_case(label: Label, tracing: Tracing, statement: str) -> Label:
    """Some capitals are small letters enlarged. One at a point names it; one by a side or in an arc is a value."""
    if not re.fullmatch("[cksuvwxyzp]", label.text, re.IGNORECASE):
        return label
    network, capital, small = tracing.network, label.text.upper(), label.text.lower()
    heights = [other.box.height for other in tracing.labels if other.kind == "name" and other is not label]
    is_tall = label.box.height > 0.85 * min([*heights, network.size])
    is_at_a_point = any(gap_between(label.box, point) < network.size for point in network.points)
    is_placed = any((*span_choices(label, network, network.points), *arc_choices(label, tracing.arcs, network.size)))
    is_by_an_arrow = any(gap_between(label.box, head.tip) < 1.5 * network.size for head in tracing.heads)
    letters = letters_in(statement)
    is_likely = small in "ckps" or not (is_placed or is_by_an_arrow)
    if is_at_a_point and ((is_tall and is_likely) or (capital in letters and small not in letters | {"x", "y"})):
        return label_of(label.box, capital, is_sure=label.is_sure)
    is_a_value = is_placed and not (is_tall and (is_at_a_point or capital in letters))
    return label_of(label.box, small, is_sure=label.is_sure) if is_a_value else label


def letters_in(statement: str) -> set[str]:
    formulas = " ".join(re.findall(r"\$[^$]*\$", statement))
    return set(re.findall("[A-Za-z]", re.sub(r"\\mathrm\{\w+|\\[a-z]+", "", formulas)))


def centre_of(circle: Circle, network: Network, names: Names) -> complex | None:
    """The point that is marked as its centre, by a dot, the name O or a sector's corner: not any in the middle."""
    point = network.point_at(circle.centre)
    if point is None:
        return None
    is_of_a_sector = not circle.is_whole and network.is_an_end(point)
    return point if is_of_a_sector or network.is_dotted(point) or names.given.get(point) == "O" else None


def _unmarked_point(label: Label, network: Network, statement: str) -> complex | None:
    centres = [circle.centre for circle in network.circles if label.name == "O"]
    strokes: list[Line | Circle] = [*network.lines, *network.circles] if label.name in letters_in(statement) else []
    places = (*centres, *(stroke.nearest(middle_of(label.box)) for stroke in strokes))
    near = [place for place in places if gap_between(label.box, place) < 0.8 * network.size]
    return near[0] if len(near) == 1 else None


def _braced(name: str) -> str:
    return re.sub("[{}]", "", name)
