"""Lays a netlist out as a textbook does: a rectangle with the battery below, the loads above, and branches stacked."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from chalkproof.diagrams.kinds.circuit.planning import source_of
from chalkproof.diagrams.kinds.circuit.reduction import Group, Network, Single, in_line, reduced, turned_round
from chalkproof.spec.diagrams.circuit import CircuitDiagram, Component

_CELL, _NARROW_CELL = 124.0, 76.0
_ROW = 76.0
_METER_ROW = 62.0
_MARGIN = 26.0
_LEAST_WIDTH, _LEAST_HEIGHT = 280.0, 110.0


class Slot(NamedTuple):
    """A component with its leads, which are level."""

    part: Component
    start: complex
    end: complex

    @property
    def centre(self) -> complex:
        return (self.start + self.end) / 2


@dataclass
class Layout:
    slots: list[Slot] = field(default_factory=list)
    wires: list[tuple[complex, complex]] = field(default_factory=list)

    def junctions(self) -> list[complex]:
        """Where three wires or more end; wires that merely cross have no dot."""
        pieces = (*self.wires, *(slot[1:] for slot in self.slots))
        ends = [
            complex(round(end.real, 3), round(end.imag, 3)) for piece in pieces if piece[0] != piece[1] for end in piece
        ]
        return [end for end in dict.fromkeys(ends) if ends.count(end) > 2]

    def rail(self, across: float, levels: list[float]) -> None:
        self.wires += pairwise(complex(across, level) for level in sorted(set(levels)))

    def place(self, network: Network, left: complex, width: float) -> None:
        if isinstance(network, Single):
            ends = (left + width, left) if network.is_reversed else (left, left + width)
            self.slots.append(Slot(network.part, *ends))
        elif network.is_series:
            for member in network.members:
                self.place(member, left, share := width * _width(member) / _width(network))
                left += share
        else:
            margin = max(_MARGIN, (width - _width(network)) / 2)
            self.wires += [(left, left + margin), (left + width - margin, left + width)]
            self.stack(_rows(network), left + margin, width - 2 * margin)

    def stack(self, rows: list[tuple[Network, float]], left: complex, width: float) -> None:
        for member, level in rows:
            self.place(member, left + 1j * level, width)
        for across in (left.real, left.real + width):
            self.rail(across, [left.imag, *(left.imag + level for _, level in rows)])


def layout_of(diagram: CircuitDiagram) -> Layout:
    source = source_of(diagram)
    network = reduced([part for part in diagram.components if part is not source], source.end, source.start)
    if network is None:
        return _on_rails(diagram)
    loads, supply = list(in_line(network)), [turned_round(Single(source))]
    while len(loads) > 1 and _is(loads[0], "switch", "ammeter", "battery"):
        supply.insert(0, turned_round(loads.pop(0)))
    while len(loads) > 1 and _is(loads[-1], "switch", "ammeter", "battery"):
        supply.append(turned_round(loads.pop()))
    top = loads[0] if len(loads) == 1 else Group(True, tuple(loads))
    bottom = Group(True, tuple(supply))
    # Branches that span the whole circuit are rungs between its two sides.
    rungs = _rows(top) if isinstance(top, Group) and not top.is_series else [(top, 0.0)]
    lowest = min(level - _extent(member)[1] for member, level in rungs)
    depth = lowest - (_ROW + 12 if lowest or len(rungs) > 1 else _LEAST_HEIGHT)
    rungs = [(member, level - depth) for member, level in rungs]
    layout = Layout()
    layout.stack([*rungs, (bottom, 0)], 0, max(_LEAST_WIDTH, _width(top), _width(bottom)))
    return layout


def _on_rails(diagram: CircuitDiagram) -> Layout:
    """Any netlist at all: each node is an upright rail, and each component has a row to itself."""
    source = source_of(diagram)
    parts = [source, *(part for part in diagram.components if part is not source)]
    inner = sorted({node for part in parts for node in (part.start, part.end)} - {source.start, source.end})
    rails = {node: index * _CELL for index, node in enumerate((source.end, *inner, source.start))}
    layout, levels = Layout(), {node: list[float]() for node in rails}
    for row, part in enumerate(parts):
        start, end = (complex(rails[node], row * _METER_ROW) for node in (part.start, part.end))
        lead = start + (_CELL if end.real > start.real else -_CELL)
        layout.slots.append(Slot(part, start, lead))
        layout.wires.append((lead, end))
        for node in (part.start, part.end):
            levels[node].append(start.imag)
    for node, across in rails.items():
        layout.rail(across, levels[node])
    return layout


def _is(network: Network, *devices: str) -> bool:
    return isinstance(network, Single) and network.part.device in devices


def _width(network: Network) -> float:
    if isinstance(network, Single):
        return _NARROW_CELL if _is(network, "switch", "wire") else _CELL
    widths = [_width(member) for member in network.members]
    return sum(widths) if network.is_series else max(widths) + 2 * _MARGIN


def _extent(network: Network) -> tuple[float, float]:
    """How far its highest and lowest wires are above and below its own line."""
    if isinstance(network, Single):
        return 0, 0
    rows = [(member, 0.0) for member in network.members] if network.is_series else _rows(network)
    return (
        max(level + _extent(member)[0] for member, level in rows),
        max(_extent(member)[1] - level for member, level in rows),
    )


def _rows(group: Group) -> list[tuple[Network, float]]:
    """The level of each parallel branch. Those that conduct lie evenly about the line, with voltmeters above them."""
    members = sorted(group.members, key=lambda member: not _is(member, "voltmeter"))[::-1]
    levels = [0.0]
    for below, above in pairwise(members):
        pitch = _METER_ROW if _is(above, "voltmeter") and not _is(below, "rheostat") else _ROW
        levels.append(levels[-1] + _extent(below)[0] + pitch + _extent(above)[1])
    conducting = [level for member, level in zip(members, levels, strict=True) if not _is(member, "voltmeter")]
    middle = max(conducting, default=0) / 2
    return [(member, level - middle) for member, level in zip(members, levels, strict=True)]
