"""A figure's axes, and the coordinates that their numerals give to points."""

import itertools
import re
from dataclasses import dataclass

import numpy as np

from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.network import Network
from chalkproof.reading.figures.shapes import Line, gap_between, middle_of, sampled
from chalkproof.reading.figures.trace import Tracing
from chalkproof.reading.ocr.marks import Pixels

_NUMERAL = re.compile(r"-?(?:\d+(?:\.\d+)?|\\frac\{\d+\}\{\d+\})")
_LEVEL = 0.12
_FAINTEST_GRID = 15


@dataclass(frozen=True, eq=False)
class Axis:
    """`ray` starts at the origin and points the positive way."""

    line: Line
    ray: Line
    letter: Label | None
    numerals: tuple[Label, ...]
    ticks: tuple[complex, ...]
    shades: Pixels

    def reading(self, point: complex, network: Network) -> Label | None:
        """The numeral that the point stands at, or that a drawn line leads to from it. Nothing is judged by eye."""
        guides = (line for line in network.lines if abs((line.direction / self.ray.direction).real) < _LEVEL / 3)
        on = network.on(self.line)
        is_led = point in on or any(point in (stops := network.on(guide)) and {*stops} & {*on} for guide in guides)
        is_led = is_led or _is_ruled(point, self.line.nearest(point), self.shades)
        level = [numeral for numeral in self.numerals if self._stands_at(numeral, point, network)]
        return level[0] if is_led and len(level) == 1 else None

    def _stands_at(self, numeral: Label, point: complex, network: Network) -> bool:
        """On a scale a numeral is level with its place. A lone one may stand aside, by the nearest point."""

        def miss(place: complex) -> float:
            shifts = (0, 0.35 * numeral.text.startswith("-"))
            middles = (middle_of(numeral.box) + shift * network.size for shift in shifts)
            return min(abs(self.ray.local(middle).real - self.ray.local(place).real) for middle in middles)

        if len(self.numerals) > 2:
            return miss(point) < 0.2 * network.size
        rivals = (*network.on(self.line), *self.ticks)
        return miss(point) < min(1.2 * network.size, min(map(miss, rivals)) + 0.17 * network.size)

    def belies(self, value: str, place: complex, size: float) -> bool:
        """Whether the place is plainly on the other side of the origin, as when a minus sign is lost."""
        along = self.ray.local(place).real
        is_signed = bool(_NUMERAL.fullmatch(value)) and abs(along) > size / 2
        return is_signed and (value == "0" or value.startswith("-") != (along < 0))


@dataclass(frozen=True, eq=False)
class Axes:
    origin: complex
    x: Axis
    y: Axis

    def grid(self, network: Network) -> list[Line]:
        """The lines that run with the axes, where there are several beside a scale."""
        way = self.x.ray.direction
        ruled = [line for line in network.lines if abs(((line.direction / way) ** 2).imag) < _LEVEL / 3]
        return ruled if len(ruled) > 4 and len(self.x.numerals) > 2 else []

    @property
    def labels(self) -> list[Label]:
        return [label for axis in (self.x, self.y) for label in (axis.letter, *axis.numerals) if label]


def axes_of(tracing: Tracing, network: Network) -> Axes | None:
    """A level and an upright line that meet, with x at the right end and y at the top, or O where their arrows meet."""
    level, upright = (
        [line for line in network.lines if abs((line.direction / way).imag) < _LEVEL and not line.is_dashed]
        for way in (1, 1j)
    )
    for across, up in itertools.product(level, upright):
        for origin in {*network.on(across)} & {*network.on(up)}:
            right, top = (
                max(across.start, across.end, key=lambda p: p.real),
                min(up.start, up.end, key=lambda p: p.imag),
            )
            if min(abs(right - origin), abs(top - origin)) < network.size:
                continue
            x, y = _axis(across, Line(origin, right, 0), "x", tracing), _axis(up, Line(origin, top, 0), "y", tracing)
            has_heads = {right, top} <= {head.tip for head in tracing.heads}
            has_o = any(each.text == "O" and gap_between(each.box, origin) < network.size for each in tracing.labels)
            if (x.letter and y.letter) or (has_heads and (x.letter or y.letter or (has_o and x.numerals))):
                return Axes(origin, x, y)
    return None


def _axis(line: Line, ray: Line, letter: str, tracing: Tracing) -> Axis:
    size = tracing.plate.size
    at_the_tip = (label for label in tracing.labels if gap_between(label.box, ray.end) < 1.3 * size)
    numerals = (
        label
        for label in tracing.labels
        if _NUMERAL.fullmatch(label.text)
        and gap_between(label.box, foot := line.nearest(middle_of(label.box))) < 0.9 * size
        and abs(foot - ray.start) > abs(foot - middle_of(label.box)) - 0.3 * size * (letter == "y")
    )
    name = next((label for label in at_the_tip if label.text.lower() == letter), None)
    ticks = tuple(each.place for each in tracing.ticks if each.line is line)
    return Axis(line, ray, name, tuple(numerals), ticks, tracing.plate.page.ink)


def _is_ruled(start: complex, end: complex, shades: Pixels) -> bool:
    """Whether a grid line, which may be too faint to be traced, joins the two places."""
    course, aside = np.linspace(start, end, 40), 1j * (end - start) / abs(end - start)
    darkest = np.max([sampled(shades, course + step * aside) for step in range(-3, 4)], axis=0)
    return bool((darkest > _FAINTEST_GRID).mean() > 0.9)
