"""Follows the curve of any equation in two letters across a grid, by marching squares."""

from collections import defaultdict

import numpy as np

from chalkproof.diagrams.kinds.function.curves import Curve
from chalkproof.diagrams.kinds.function.search import sign_changes
from chalkproof.maths.arrays import Floats

# The side of a cell: whether it is vertical, and the column and row of its first corner.
_Side = tuple[bool, int, int]

# More crossings than this are noise, such as sin(1000xy) = 0, and not a curve.
_MOST_CROSSINGS = 2000


def contours(curve: Curve, xs: Floats, ys: Floats) -> list[Floats]:
    """Each branch as rows of (x, y). A closed one ends where it began."""
    grid = curve.residuals(*np.meshgrid(xs, ys, indexing="ij"))
    crossings = _crossings(curve, xs, ys, grid, vertical=False) | _crossings(curve, xs, ys, grid, vertical=True)
    cells: dict[tuple[int, int], list[_Side]] = defaultdict(list)
    for side in crossings:
        vertical, column, row = side
        cells[column, row].append(side)
        cells[column - vertical, row - (not vertical)].append(side)
    neighbours: dict[_Side, list[_Side]] = defaultdict(list)
    for sides in cells.values():
        sides.sort(key=crossings.__getitem__)
        for first, second in zip(sides[::2], sides[1::2], strict=False):
            neighbours[first].append(second)
            neighbours[second].append(first)
    return [np.array([crossings[side] for side in chain]) for chain in _chains(neighbours)]


def _crossings(curve: Curve, xs: Floats, ys: Floats, grid: Floats, *, vertical: bool) -> dict[_Side, list[float]]:
    first, second = (grid[:, :-1], grid[:, 1:]) if vertical else (grid[:-1], grid[1:])
    columns, rows = np.nonzero(((first < 0) & (second >= 0)) | ((first >= 0) & (second < 0)))
    columns, rows = columns[:_MOST_CROSSINGS], rows[:_MOST_CROSSINGS]
    x, y = xs[columns], ys[rows]
    if vertical:
        y = sign_changes(lambda at: curve.residuals(x[:, None], at), y, ys[rows + 1])
    else:
        x = sign_changes(lambda at: curve.residuals(at, y[:, None]), x, xs[columns + 1])
    # The sign also changes across a pole, but the residual does not vanish there.
    real = np.abs(curve.residuals(x, y)) <= 1e-3 * np.abs(first - second)[columns, rows]
    found = zip(columns[real].tolist(), rows[real].tolist(), np.column_stack([x, y])[real].tolist(), strict=True)
    return {(vertical, column, row): point for column, row, point in found}


def _chains(neighbours: dict[_Side, list[_Side]]) -> list[list[_Side]]:
    chains = []
    # Loose ends go first, so that an open branch is not begun in its middle.
    for start in sorted(neighbours, key=lambda side: len(neighbours[side])):
        chain = [start]
        while neighbours[chain[-1]]:
            following = neighbours[chain[-1]].pop()
            neighbours[following].remove(chain[-1])
            chain.append(following)
        if len(chain) > 1:
            chains.append(chain)
    return chains
