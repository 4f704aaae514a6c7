"""Which points of a figure the user is free to place, and which follow from the givens and the others."""

import numpy as np

from chalkproof.diagrams.kinds.geometry.figure import Figure
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.placing import Placer
from chalkproof.maths.arrays import Floats

# Shifting and turning a figure are always free, and change nothing.
_RIGID_MOTIONS = 3
_SLACK = 1e-4


def fixed_points(figure: Figure) -> frozenset[str]:
    """As in a construction, a point is placed unless the ones before it settle it.

    Of the placed points, those are free that can move while all the other placed points stay.
    """
    points = figure.givens.points
    names = [*points, *(name for name in figure.givens.names if not is_point(name))]
    held = [relation for relation in figure.givens.relations if not figure.is_broken(relation)]
    motions = _span(Placer(held, names).system.free_directions(figure.at)[:, : 2 * len(points)])
    if len(motions) <= _RIGID_MOTIONS:
        return frozenset(points)
    placed = _placed(motions)
    own = _span(motions[:, [2 * index + axis for index in placed for axis in (0, 1)]])
    free = {
        points[index]
        for rank, index in enumerate(placed)
        if np.linalg.norm(own[:, 2 * rank : 2 * rank + 2], ord=2) > 1 - _SLACK**2
    }
    return frozenset(points) - free


def _span(rows: Floats) -> Floats:
    """Orthonormal rows that span the same motions."""
    if not rows.size:
        return rows
    _, strengths, directions = np.linalg.svd(rows, full_matrices=False)
    return np.asarray(directions[strengths > _SLACK])


def _placed(motions: Floats) -> list[int]:
    """The points, by number, that can still move once all those before them are pinned."""
    placed = []
    for index in range(motions.shape[1] // 2):
        if len(pinned := _span(motions[:, 2 * index : 2 * index + 2].T)):
            placed.append(index)
            motions = motions - pinned.T @ (pinned @ motions)
    return placed
