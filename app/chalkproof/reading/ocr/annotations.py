"""What a reader adds in the print's own colour, known by its shape: ticks, rings round options and wavy underlines."""

from collections.abc import Sequence

import numpy as np

from chalkproof.reading.ocr.marks import Mark, Named, around


def without_annotations(marks: Sequence[Mark], size: float) -> list[Mark]:
    large = [mark for mark in marks if max(mark.width, mark.height) > 1.3 * size and not isinstance(mark, Named)]
    added = {mark for mark in large if _is_added(mark, marks, size)}
    return [mark for mark in marks if mark not in added]


def is_tick(mark: Mark) -> bool:
    """A short stroke down and a long one up, with no bar at its end as a root sign has."""
    if not 0.55 < mark.width / mark.height < 3 or not mark.mask.any(axis=0).all() or mark.mask.mean() > 0.3:
        return False
    depths = np.arange(mark.height) @ mark.mask / mark.mask.sum(axis=0) / mark.height
    foot = int(depths.argmax())
    if not 0.08 * mark.width < foot < 0.5 * mark.width:
        return False
    rise = np.interp(np.linspace(foot, mark.width - 1, 6), np.arange(mark.width), depths)
    return bool(0.25 < depths[0] < depths[foot] - 0.08 and rise[-1] < 0.15 and (np.diff(rise) < -0.05).all())


def _is_added(mark: Mark, marks: Sequence[Mark], size: float) -> bool:
    if is_tick(mark):
        # A root sign with no bar has its number right after it.
        level = (other for other in marks if other.shared_height(mark) > 0 and other.x > mark.x and other is not mark)
        return all(other.left > mark.right + 0.7 * size for other in level)
    if _is_ring(mark, size):
        return any(
            mark.left < other.x < mark.right and mark.top < other.y < mark.bottom
            for other in marks
            if other is not mark and other.height > 0.5 * size
        )
    return _is_wavy(mark, size) and _underlines(mark, marks, size)


def _is_ring(mark: Mark, size: float) -> bool:
    """Larger than the ring of ① and smaller than a figure's circle."""
    if not (1.55 * size < mark.height < 3.2 * size and 0.7 < mark.width / mark.height < 5):
        return False
    rows, columns = np.nonzero(mark.mask)
    places = (2 * columns / mark.width - 1) + 1j * (2 * rows / mark.height - 1)
    sectors = np.unique((np.angle(places) * 8 / np.pi) // 1)
    return bool(len(sectors) > 13 and (abs(abs(places) - 0.95) < 0.22).mean() > 0.97)


def _is_wavy(mark: Mark, size: float) -> bool:
    thickness = mark.mask.sum(axis=0)
    is_thin = np.percentile(thickness, 95) < 0.3 * size
    return bool(
        mark.width > 2 * size and is_thin and 2.5 * np.median(thickness) < mark.height < 0.8 * size and _wanders(mark)
    )


def _wanders(mark: Mark) -> bool:
    """Whether it strays from a straight line, which a fraction's bar does not, even on a slope."""
    rows, columns = np.nonzero(mark.mask)
    astray = rows - np.polyval(np.polyfit(columns, rows, 1), columns)
    return bool(astray.std() > 0.6 * mark.mask.sum() / mark.width)


def _underlines(mark: Mark, marks: Sequence[Mark], size: float) -> bool:
    over = [
        other
        for other in marks
        if mark.left < other.x < mark.right and -0.3 * size < mark.top - other.bottom < 0.5 * size
    ]
    return bool(over) and around(over).width > 0.6 * mark.width
