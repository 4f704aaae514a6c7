"""Dashed lines: short straight marks that follow each other at a steady pace."""

from collections.abc import Sequence

import numpy as np

from chalkproof.reading.figures.shapes import (
    Line,
    axis_of,
    box_round,
    gap_between,
    is_a_stroke,
    middle_of,
    places_in,
    places_of,
    sampled,
)
from chalkproof.reading.ocr.marks import Mark, Pixels

_FEWEST = 3
# In type sizes.
_THICKEST, _LONGEST_STEP = 0.25, 1.6


def dashed_lines(loose: Sequence[Mark], ink: Pixels, size: float) -> tuple[list[Line], list[Mark]]:
    """The lines, and the loose marks that are no part of them."""
    axes = {mark: axis_of(places_of(mark)) for mark in loose if is_a_stroke(mark)}
    dashes = {mark: axis for mark, axis in axes.items() if axis.width < _THICKEST * size}
    inside = box_round(places_in(ink), size)
    lines: list[Line] = []
    while len(chain := max((_chain(first, dashes, size) for first in dashes), key=len, default=[])) >= 2:
        dashes = {mark: axis for mark, axis in dashes.items() if mark not in chain}
        chain = _without_a_minus(chain, loose, ink, size)
        line = _run_out(chain, ink, size)
        # Two dashes will do where the next ones have run into other strokes.
        is_long = len(chain) >= _FEWEST or line.length > 1.7 * axis_of(_places(chain)).length
        if is_long and not all(gap_between(inside, end) for end in (line.start, line.end)):
            lines.append(line)
    return lines, [mark for mark in loose if not any(_lies_on(mark, line, size) for line in lines)]


def _chain(first: Mark, dashes: dict[Mark, Line], size: float) -> list[Mark]:
    chain, course = [first], dashes[first]
    while True:
        # One dash gives a rough direction, and a crossing stroke may swallow one in a longer chain.
        reach = _LONGEST_STEP * size * (1 if len(chain) < 2 else 1.6)
        beyond = {
            mark: max(-local.real, local.real - course.length)
            for mark, axis in dashes.items()
            if mark not in chain
            and abs((local := course.local(middle_of(mark))).imag) < (4.5 if len(chain) < 2 else 3)
            and abs((axis.direction / course.direction).imag) < 0.3
        }
        nearest = min(beyond, key=beyond.__getitem__, default=None)
        if nearest is None or not 0 < beyond[nearest] < reach:
            return chain
        chain.append(nearest)
        course = axis_of(_places(chain))


def _without_a_minus(chain: list[Mark], loose: Sequence[Mark], ink: Pixels, size: float) -> list[Mark]:
    """A guide that ends on an axis points straight at the sign of the numeral beyond it."""
    *rest, last = sorted(chain, key=lambda mark: mark.x)
    if len(rest) < 2 or not last.is_flat:
        return chain
    is_beyond = sampled(ink, np.linspace(middle_of(rest[-1]), middle_of(last), 80)).any()
    digits = (mark for mark in loose if mark.height > 0.6 * size and mark.top < last.y < mark.bottom)
    return rest if is_beyond and any(0 <= digit.left - last.right < 0.45 * size for digit in digits) else chain


def _places(marks: Sequence[Mark]) -> Pixels:
    return np.concatenate([places_of(mark) for mark in marks])


def _run_out(chain: Sequence[Mark], ink: Pixels, size: float) -> Line:
    """The last dashes touch what the line ends on, so they are part of the drawing's ink."""
    course = axis_of(_places(chain))
    axes = [axis_of(places_of(mark)) for mark in chain]
    step = float(np.median(np.diff(sorted(course.local(middle_of(mark)).real for mark in chain))))
    gap = step - float(np.median([axis.length for axis in axes])) + 0.15 * size

    def end(start: complex, direction: complex) -> complex:
        steps = np.arange(1, 2.2 * step)
        inked = np.concatenate([[0], steps[sampled(ink, start + steps * direction) > 0], [np.inf]])
        return start + float(inked[np.argmax(np.diff(inked) > gap)]) * direction

    width = float(np.median([axis.width for axis in axes]))
    return Line(end(course.start, -course.direction), end(course.end, course.direction), width, is_dashed=True)


def _lies_on(mark: Mark, line: Line, size: float) -> bool:
    local = line.locals(places_of(mark))
    is_within = -0.5 * size < local.real.min() and local.real.max() < line.length + 0.5 * size
    return bool(is_within and abs(local.imag).max() < line.width / 2 + 3)
