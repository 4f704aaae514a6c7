"""Dots and arrowheads, in the ink that the strokes leave over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from chalkproof.reading.figures.shapes import Circle, Line, middle_of, places_in, sampled
from chalkproof.reading.ocr.marks import Mark, Pixels, marks_in, widened

# In type sizes. A full stop is smaller than any dot.
_SMALLEST_DOT, _LARGEST_DOT, _LONGEST_HEAD = 0.105, 0.5, 1.5


class Head(NamedTuple):
    """`places` is its ink beside the line."""

    line: Line
    tip: complex
    places: Pixels


def dots_on(ink: Pixels, rest: Pixels, size: float) -> Iterator[Circle]:
    """Round swellings of the strokes. `rest` is the ink without the strokes."""
    depth = cv2.distanceTransform(ink, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    peaks = (depth >= widened(depth, 0.2 * size)) & (depth > _SMALLEST_DOT * size) & (depth < _LARGEST_DOT * size)
    for peak in marks_in(peaks):
        centre = middle_of(peak) - 0.5 - 0.5j
        radius = float(depth[peak.top : peak.bottom, peak.left : peak.right].max())
        inside, outside = (sampled(rest, Circle(centre, r).rim(48)).mean() for r in (radius - 1, 1.1 * radius + 1.5))
        if inside > 0.12 and outside < 0.07:
            yield Circle(centre, radius)


def blots(loose: Sequence[Mark], size: float) -> list[Mark]:
    """Marks that are far thicker somewhere than print is: dots that have run into dashes."""
    depths = {
        mark: cv2.distanceTransform(np.pad(mark.mask, 1).astype(np.uint8), cv2.DIST_L2, 3).max() for mark in loose
    }
    least = max(0.13 * size, 1.8 * float(np.median([*depths.values(), 0])))
    return [mark for mark, depth in depths.items() if least < depth < _LARGEST_DOT * size]


def loose_dots(loose: Sequence[Mark], size: float) -> list[Mark]:
    """Discs that no character stands close by, as it would by a decimal point."""

    def is_a_disc(mark: Mark) -> bool:
        is_round = 0.8 < mark.width / mark.height < 1.25 and 0.68 < mark.mask.mean() < 0.92
        return bool(is_round and mark.mask[mark.height // 2].mean() > 0.85 and mark.width < 2 * _LARGEST_DOT * size)

    def is_in_print(disc: Mark) -> bool:
        reach = 0.45 * size * (disc.width < 0.3 * size)
        return any(m is not disc and min(m.shared_width(disc), m.shared_height(disc)) > -reach for m in loose)

    return [m for m in loose if m.width > 1.6 * _SMALLEST_DOT * size and is_a_disc(m) and not is_in_print(m)]


def heads_of(lines: Sequence[Line], ink: Pixels, rest: Pixels, size: float) -> Iterator[Head]:
    """A head is alike on both sides of its line, and reaches back from the tip, where an angle's arc runs across."""
    places, inked = places_in(rest), widened(ink, 1)
    for line in lines:
        for back in (line, Line(line.end, line.start, line.width)):
            local = back.locals(places)
            reach = min(_LONGEST_HEAD * size, line.length / 2)
            in_cone = (local.real < reach) & (abs(local.imag) < np.minimum(1.1 * local.real + line.width + 4, size / 2))
            barbs = [_nearest_barb(local[in_cone & (side * local.imag > 0)], size) for side in (1, -1)]
            if all(len(barb) > 3 for barb in barbs) and (sound := [b for b in barbs if _is_a_barb(b, back, inked)]):
                length = max(barb.real.max() for barb in sound)
                yield Head(line, back.start, places[in_cone & (local.real < length + 3)])


def _nearest_barb(local: Pixels, size: float) -> Pixels:
    """The largest unbroken run of ink that begins near the tip."""
    ordered = local[np.argsort(local.real)]
    runs = np.split(ordered, np.flatnonzero(np.diff(ordered.real) > 2.5) + 1)
    return max((run for run in runs if len(run) and run.real[0] < 0.65 * size), key=len, default=local[:0])


def _is_a_barb(barb: Pixels, back: Line, inked: Pixels) -> bool:
    mirrored = back.start + barb.conjugate() * back.direction
    far_half = abs(barb.imag) > np.median(abs(barb.imag))
    sweeps_back = far_half.any() and barb.real[far_half].mean() > barb.real[~far_half].mean() + 0.5
    return bool(sweeps_back and sampled(inked, mirrored).mean() > 0.8)
