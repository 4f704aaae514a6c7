"""How far print is from level."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from chalkproof.reading.ocr.ink import DARK
from chalkproof.reading.ocr.marks import Pixels

_MAX_SKEW_DEGREES = 15
_ROWS_PER_SIZE = 24
_MAX_PIXELS = 4_000_000


def skew_of(ink: Pixels, size: float) -> float:
    """The angle, in degrees, at which the ink falls into the sharpest rows or, if it is sideways, columns."""
    # At one point to a row of the profile, the pixel grid favours no angle.
    scale = min(_ROWS_PER_SIZE / size, math.sqrt(_MAX_PIXELS / ink.size))
    spotless = np.count_nonzero(ink) < 6 * np.count_nonzero(ink > DARK)
    ink, size = cv2.resize(ink, [max(1, round(side * scale)) for side in ink.shape[::-1]]), size * scale
    points = np.argwhere(_without_long_strokes(ink > 0.7 * DARK, size))
    if not len(points):
        return 0.0
    points = points[:: 1 + len(points) // 15_000]
    weights = ink[points[:, 0], points[:, 1]]
    ys, xs = points.T / size
    tried = [(cloud, cloud.sharpest()) for cloud in (_Cloud(xs, ys, weights), _Cloud(ys, -xs, weights))]
    cloud, angle = max(tried, key=lambda pair: pair[0].sharpness(pair[1]))
    length = np.ptp(cloud.along)
    if length < 4 or cloud.sharpness(angle) < 1.1 * cloud.sharpness(0):
        return 0.0
    # A short formula on spotless paper is most likely a level screenshot: its strokes themselves must slope.
    sloping = abs(angle) > 1.2 and cloud.sharpness(angle, 2) > 1.005 * cloud.sharpness(0, 2)
    return angle if sloping or length > 28 or not spotless else 0.0


def _without_long_strokes(mask: Pixels, size: float) -> Pixels:
    """An integral sign leans, and beside a few words would pass for a line on its side."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    widths, heights = stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]
    is_long = (heights > 2.5 * size) & (heights < 5 * size) & (widths > 0.25 * heights) & (widths < 0.62 * heights)
    # A figure's sides slope as they please, so they count only where there is no print to go by.
    is_drawn = np.minimum(widths, heights) > 4 * size
    if np.count_nonzero(~is_drawn & (heights > 0.4 * size)) > 5:
        is_long |= is_drawn
    kept = mask.copy()
    kept[mask] = ~is_long[np.asarray(labels[mask], np.intp)]
    return kept


class _Cloud(NamedTuple):
    """Points of ink, placed along and across the lines, in type sizes."""

    along: Pixels
    across: Pixels
    weights: Pixels

    def sharpest(self) -> float:
        # Narrow slabs count too: over a whole line, a tilt that brings a numerator level with a word looks sharp.
        angles = range(-_MAX_SKEW_DEGREES, _MAX_SKEW_DEGREES + 1)
        rough = max(angles, key=lambda angle: self.sharpness(angle, 1.5) * self.sharpness(angle, 12))
        return max((rough + step / 8 for step in range(-10, 11)), key=self.sharpness)

    def sharpness(self, degrees: float, slab: float = math.inf) -> float:
        """How sharp the edges of the rows are at this angle, within upright slabs of this width."""
        rows = (
            self.across * math.cos(math.radians(degrees)) - self.along * math.sin(math.radians(degrees))
        ) * _ROWS_PER_SIZE
        share, whole = np.modf(rows - rows.min())
        bins = (whole + self.along // slab * (whole.max() + 7)).astype(int)
        profile = np.bincount(np.append(bins, bins + 1), np.append(self.weights * (1 - share), self.weights * share))
        return float(np.square(np.convolve(profile, (1, 2, 1, -1, -2, -1))).sum())
