"""Labels for curves and marks on axes."""

import math
from itertools import pairwise

import numpy as np

from chalkproof.diagrams.axes import PLOT
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.kinds.function.tracing import Trace
from chalkproof.diagrams.placement import Spot
from chalkproof.diagrams.scene import Role, Tags
from chalkproof.typesetting.errors import TypesettingError
from chalkproof.typesetting.formula import typeset_prose

TEXT_SIZE = 15.0
MARK_RADIUS = 3.8
# Shares of the way along a curve at which its label may stand, in order of preference.
_LABEL_STATIONS = np.array([0.93, 0.07, 0.85, 0.15, 0.99, 0.01, 0.75, 0.25, 0.62, 0.38, 0.5])


def fits(prose: str, share: float) -> bool:
    """Whether a label takes at most this share of the plot. The graph is worth having without one that does not."""
    try:
        outline = typeset_prose(prose, display=True)
    except TypesettingError:
        return False
    return outline.width * TEXT_SIZE <= share * PLOT.width and outline.height * TEXT_SIZE <= share * PLOT.height


def label_trace(drawing: Drawing, trace: Trace, prose: str, role: Role, tags: Tags = ()) -> None:
    if trace.lines and prose and fits(prose, 1):
        drawing.label(prose, *_spots_along(trace), role=role, tags=tags, size=TEXT_SIZE)


def _spots_along(trace: Trace) -> list[Spot]:
    pieces = [piece for line in trace.lines for piece in pairwise(line)]
    lengths = np.array([math.dist(*piece) for piece in pieces])
    reached = np.cumsum(lengths)
    spots = []
    for distance in _LABEL_STATIONS * reached[-1]:
        index = int(np.searchsorted(reached, distance))
        (x0, y0), (x1, y1) = pieces[index]
        back = float((reached[index] - distance) / (lengths[index] or 1))
        spots.append(Spot((x1 + (x0 - x1) * back, y1 + (y0 - y1) * back), (y1 - y0, x0 - x1), 6))
    return spots
