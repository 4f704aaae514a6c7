"""Chinese characters, picked out before their level strokes can be taken for the bars of maths."""

from collections.abc import Sequence
from statistics import median

import numpy as np

from chalkproof.reading.ocr.likeness import CHINESE, likenesses
from chalkproof.reading.ocr.marks import Mark, Named, Pixels, around, joined

_SAMPLE = 60
_LIKELY = 0.35


def ideographs_among(marks: list[Mark], ink: Pixels, size: float) -> tuple[list[Named], list[Mark]]:
    """The characters that have a stroke or a part as wide as themselves, and the marks that are left."""
    side = _side(marks, ink, size)
    if not side:
        return [], marks
    edges = np.array([mark.edges for mark in marks])
    stacks = dict.fromkeys(_stack(mark, marks, edges, side) for mark in marks if 0.6 * side < mark.width < 1.2 * side)
    squares = [stack for stack in stacks if 0.72 * side < around(stack).height < 1.2 * side]
    wholes = [joined(stack) for stack in squares]
    chances = [likeness.get(CHINESE, 0) for likeness in likenesses(ink, wholes)]
    likely = np.array([(whole.x, whole.y) for whole, chance in zip(wholes, chances, strict=True) if chance > _LIKELY])
    ideographs, used = [], set[Mark]()
    for stack, whole, chance in zip(squares, wholes, chances, strict=True):
        # A small fraction may look like one, but seldom stands right beside another.
        is_one = chance > 0.97 or (chance > _LIKELY and _has_a_neighbour(whole, likely, side))
        if is_one and used.isdisjoint(stack):
            ideographs.append(Named(*whole.edges, whole.mask, CHINESE))
            used.update(stack)
    return ideographs, [mark for mark in marks if mark not in used]


def _has_a_neighbour(whole: Mark, centres: Pixels, side: float) -> bool:
    across, down = abs(centres - (whole.x, whole.y)).T / side
    return bool(((across > 0.7) & (across < 2.4) & (down < 0.12)).any())


def _side(marks: Sequence[Mark], ink: Pixels, size: float) -> float:
    """How large the Chinese characters are; 0 if there are none."""
    squares = [
        mark for mark in marks if 0.8 * size < mark.height < 1.8 * size and 0.72 < mark.width / mark.height < 1.3
    ]
    squares = squares[:: 1 + len(squares) // _SAMPLE]
    sides = [
        max(mark.width, mark.height)
        for mark, likeness in zip(squares, likenesses(ink, squares), strict=True)
        if likeness.get(CHINESE, 0) > 0.9
    ]
    return median(sides) if len(sides) > len(squares) / 8 else 0


def _stack(mark: Mark, marks: Sequence[Mark], edges: Pixels, side: float) -> tuple[Mark, ...]:
    """The mark with all that lies close above, below and within it."""
    lefts, tops, rights, bottoms = edges.T
    reach = max(0.05 * side, (1.05 * side - mark.width) / 2)
    in_column = (
        (lefts > mark.left - reach) & (rights < mark.right + reach) & (lefts < mark.right) & (rights > mark.left)
    )
    top, bottom = mark.top, mark.bottom
    for _ in range(3):
        near = in_column & (tops < bottom + 0.16 * side) & (bottoms > top - 0.16 * side)
        top, bottom = tops[near].min(), bottoms[near].max()
    return tuple(marks[index] for index in np.flatnonzero(near).tolist())
