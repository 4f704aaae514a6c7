"""Dimension lines: double arrows beside a figure, which give the length between two of its points."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.network import Network, network_of
from chalkproof.reading.figures.shapes import Line, gap_between
from chalkproof.reading.figures.trace import Tracing

# In type sizes: how far a dimension line may stand from what it measures, and miss its ends by.
_OFFSET, _MISS = 3, 0.45

Dimension = tuple[complex, complex, Label]


def take_dimensions(tracing: Tracing) -> tuple[Tracing, list[Dimension]]:
    """The tracing without its dimension lines and their labels, and the points that each runs between."""
    old, size = tracing.network, tracing.plate.size
    for whole, parts in _double_arrows(tracing):
        network = network_of([line for line in old.lines if line not in parts], old.circles, old.dots, size)
        middle = (whole.start + whole.end) / 2
        labels = [each for each in tracing.labels if each.kind == "amount" and gap_between(each.box, middle) < size]
        spans = list(_spans_beside(whole, network))
        if len(labels) == len(spans) == 1:
            others = [label for label in tracing.labels if label is not labels[0]]
            heads = [head for head in tracing.heads if head.line not in parts]
            rest, found = take_dimensions(replace(tracing, network=network, labels=others, heads=heads))
            return rest, [(*spans[0], labels[0]), *found]
    return tracing, []


def _double_arrows(tracing: Tracing) -> Iterator[tuple[Line, tuple[Line, Line]]]:
    """From tip to tip, with the lines that it is drawn in: two, where its label breaks it."""
    for one, other in itertools.combinations(tracing.heads, 2):
        whole = Line(one.tip, other.tip, 0)
        ends = (end for head in (one, other) for end in (head.line.start, head.line.end))
        if whole.length > tracing.plate.size and all(abs(whole.nearest(end) - end) < 4 for end in ends):
            yield whole, (one.line, other.line)


def _spans_beside(arrow: Line, network: Network) -> Iterator[tuple[complex, complex]]:
    def is_level(point: complex, along: float) -> bool:
        local = arrow.local(point)
        return abs(local.real - along) < _MISS * network.size and abs(local.imag) < _OFFSET * network.size

    for line in network.lines:
        for start, end in itertools.permutations(network.on(line), 2):
            is_parallel = abs((line.direction / arrow.direction).imag) < 0.05
            if is_parallel and is_level(start, 0) and is_level(end, arrow.length):
                yield start, end
