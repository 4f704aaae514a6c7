"""Where the lines of text run, as PP-OCR's detector sees them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import cv2
import numpy as np

from chalkproof.reading.ocr.marks import Box, Pixels, marks_in
from chalkproof.reading.ocr.models import session

_FIRST_PIXELS, _MOST_PIXELS = 450_000, 1_100_000
_MAX_SIDE = 2400
_TEXT = 0.3
# The detector marks only the core of a line, which is this much thinner than its characters are high.
_SIZE_TO_CORE = 2.1


@dataclass(frozen=True, eq=False)
class Band:
    """Points along the middle of a run of text, from left to right, and about how high its characters are."""

    xs: Pixels
    ys: Pixels
    size: float

    @property
    def left(self) -> float:
        return float(self.xs[0])

    @property
    def right(self) -> float:
        return float(self.xs[-1])

    @property
    def length(self) -> float:
        return self.right - self.left

    @cached_property
    def middle(self) -> tuple[float, float]:
        x = (self.left + self.right) / 2
        return x, float(self.y_at(x))

    @property
    def box(self) -> Box:
        half = self.size / 2
        return Box(int(self.left), int(self.ys.min() - half), int(self.right) + 1, int(self.ys.max() + half) + 1)

    @cached_property
    def _curve(self) -> np.polynomial.Polynomial:
        # The longer a line, the more bends it can be trusted to show.
        degree = int(np.searchsorted((3, 9, 16, 28), self.length / self.size))
        rough = np.polynomial.Polynomial.fit(self.xs, self.ys, degree)
        # Where the band swerves into a fraction or a power, the line does not.
        weights = 1 / (1 + (abs(rough(self.xs) - self.ys) / (0.12 * self.size)) ** 2)
        return np.polynomial.Polynomial.fit(self.xs, self.ys, degree, w=weights)

    def y_at(self, x: Pixels | float) -> Pixels:
        """Past its ends the band goes straight on."""
        inside = np.clip(x, self.left, self.right)
        return np.asarray(self._curve(inside) + (x - inside) * self.slope_at(inside))

    def slope_at(self, x: Pixels | float) -> Pixels:
        inset = min(self.size, self.length / 2)
        return np.asarray(self._curve.deriv()(np.clip(x, self.left + inset, self.right - inset)))

    def is_part_of(self, line: "Band", size: float) -> bool:
        """Whether the line's strip holds this band too, as it does the terms of a fraction."""
        x, y = self.middle
        rise = abs(float(line.y_at(x)) - y)
        along = line.left < x < line.right + 1.5 * size * (rise > 0.3 * size) and 2 * self.length < line.length
        may_be_a_term = self.length < 3 * size and self.left > line.left + 3 * size
        return along and rise < (1.35 if may_be_a_term else 0.95) * size


def bands_in(grey: Pixels) -> tuple[list[Band], bool]:
    """The runs of text, and whether most of them stand on end."""
    bands, on_end, scale = _detected(grey, _FIRST_PIXELS)
    if not on_end and scale < 1.2 and usual_size(bands) * scale < 12:
        bands, on_end, _ = _detected(grey, _MOST_PIXELS)
    return bands, on_end


def usual_size(bands: Sequence[Band]) -> float:
    """The size of the print that fills most of the lines; 0 if there are none."""
    ordered = sorted(bands, key=lambda band: band.size)
    weights = np.cumsum([(band.length / band.size) ** 2 for band in ordered])
    return ordered[int(np.searchsorted(weights, weights[-1] / 2))].size if bands else 0.0


def chained(bands: Sequence[Band], size: float) -> list[Band]:
    """The bands, joined where one goes on from another across a space, a fraction or a blank."""
    bands = _with_stacks_joined(bands, size)
    lines = _chained([band for band in bands if band.length > 2 * size], size, 0.6)
    # A short band may be a numerator, which would bend the line, so it must continue the line more exactly.
    short = [band for band in bands if band.length <= 2 * size]
    return _chained(
        [*lines, *(band for band in short if not any(band.is_part_of(line, size) for line in lines))], size, 0.3
    )


def _with_stacks_joined(bands: Sequence[Band], size: float) -> list[Band]:
    """The detector sees a fraction as two short bands, one above its line and one below. They become one, on it."""
    kept = list(bands)
    for upper, lower in permutations([band for band in bands if band.length < 4 * size], 2):
        (x, top), (lower_x, bottom) = upper.middle, lower.middle
        if abs(x - lower_x) < 0.4 * size and 0.7 * size < bottom - top < 2 * size and upper in kept and lower in kept:
            wider = max(upper, lower, key=lambda band: band.length)
            stack = Band(wider.xs, np.full_like(wider.xs, (top + bottom) / 2), size)
            if any(min(_step(band, stack, size), _step(stack, band, size)) < 0.3 * size for band in kept):
                kept = [*(band for band in kept if band not in (upper, lower)), stack]
    return kept


def _chained(bands: Sequence[Band], size: float, tolerance: float) -> list[Band]:
    lines: list[Band] = []
    for band in sorted(bands, key=lambda band: band.left):
        steps = [_step(line, band, size) for line in lines]
        if steps and min(steps) < tolerance * size:
            line = lines.pop(steps.index(min(steps)))
            longer = max(line, band, key=lambda each: each.length)
            lines.append(Band(np.append(line.xs, band.xs), np.append(line.ys, band.ys), longer.size))
        else:
            lines.append(band)
    return lines


def _step(line: Band, band: Band, size: float) -> float:
    """How far up or down it is from the end of the line to the start of the band."""
    if band is line or not -size < band.left - line.right < 3.5 * size or band.right <= line.right:
        return math.inf
    x = band.left if line.length > band.length else line.right
    return abs(float(line.y_at(x) - band.y_at(x)))


def _detected(grey: Pixels, pixels: int) -> tuple[list[Band], bool, float]:
    scale = min(2.5, math.sqrt(pixels / grey.size), _MAX_SIDE / max(grey.shape))
    height, width = (max(1, round(side * scale / 32)) * 32 for side in grey.shape)
    seen = cv2.resize(grey, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    chances = session("det").run(None, {"x": np.tile(seen.astype(np.float32) / 127.5 - 1, (1, 3, 1, 1))})[0][0, 0]
    whole = Box(0, 0, width, height)
    cores = [
        core
        for core in marks_in(chances > _TEXT, least_area=12)
        if core.width > 2 and chances[core.within(whole)][core.mask].mean() > 0.5
    ]
    across, down = grey.shape[1] / width, grey.shape[0] / height
    bands = []
    for core in cores:
        thickness = core.mask.sum(axis=0)
        middles = (np.arange(core.height) + 0.5) @ core.mask / thickness + core.top
        xs = np.arange(core.left, core.right) + 0.5
        bands.append(Band(xs * across, middles * down, _SIZE_TO_CORE * float(np.median(thickness)) * down))
    level = sum(core.width for core in cores if core.width > 3 * core.height)
    return bands, sum(core.height for core in cores if core.height > 3 * core.width) > level, scale
