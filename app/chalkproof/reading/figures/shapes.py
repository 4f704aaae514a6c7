"""What a figure is drawn with. Places are complex numbers in the plate's pixels, with y downwards."""

import cmath
import math
from dataclasses import dataclass

import cv2
import numpy as np

from chalkproof.reading.ocr.marks import Box, Mark, Pixels


@dataclass(frozen=True, eq=False)
class Line:
    start: complex
    end: complex
    width: float
    is_dashed: bool = False

    @property
    def length(self) -> float:
        return abs(self.end - self.start)

    @property
    def direction(self) -> complex:
        return (self.end - self.start) / self.length

    def local(self, place: complex) -> complex:
        """How far along the line a place is, and as the imaginary part how far beside it."""
        return (place - self.start) / self.direction

    def locals(self, places: Pixels) -> Pixels:
        return (places - self.start) / self.direction

    def at(self, along: float) -> complex:
        return self.start + along * self.direction

    def nearest(self, place: complex) -> complex:
        return self.at(min(max(self.local(place).real, 0), self.length))

    def paint(self, canvas: Pixels, margin: float) -> None:
        cv2.line(canvas, _fixed(self.start), _fixed(self.end), 1, round(self.width + 2 * margin), shift=_SHIFT)


@dataclass(frozen=True, eq=False)
class Circle:
    """Or an arc of one, which sweeps on from the bearing `start`."""

    centre: complex
    radius: float
    width: float = 0
    start: float = 0
    sweep: float = math.tau

    @property
    def is_whole(self) -> bool:
        return self.sweep == math.tau

    @property
    def ends(self) -> list[complex]:
        return [complex(end) for end in self.rim(2)]

    def rim(self, count: int = 181) -> Pixels:
        bearings = np.linspace(self.start, self.start + self.sweep, count)
        return np.asarray(self.centre + self.radius * np.exp(1j * bearings))

    def nearest(self, place: complex) -> complex:
        bearing = cmath.phase(place - self.centre)
        if (bearing - self.start) % math.tau > self.sweep:
            return min(self.ends, key=lambda end: abs(end - place))
        return self.centre + cmath.rect(self.radius, bearing)

    def paint(self, canvas: Pixels, margin: float) -> None:
        course = np.array([_fixed(place) for place in self.rim().tolist()], np.int32)
        cv2.polylines(canvas, [course], False, 1, round(self.width + 2 * margin), shift=_SHIFT)


# OpenCV draws between pixels when it is given whole numbers with this many binary places.
_SHIFT = 3


def _fixed(place: complex) -> tuple[int, int]:
    return round(place.real * 2**_SHIFT), round(place.imag * 2**_SHIFT)


def places_in(mask: Pixels) -> Pixels:
    rows, columns = np.nonzero(mask)
    return columns + 1j * rows


def places_of(mark: Mark) -> Pixels:
    return places_in(mark.mask) + complex(mark.left, mark.top)


def sampled(pixels: Pixels, places: Pixels) -> Pixels:
    """The pixel at each place, and 0 beyond the edge."""
    rows, columns = np.rint(places.imag).astype(int), np.rint(places.real).astype(int)
    inside = (rows >= 0) & (rows < pixels.shape[0]) & (columns >= 0) & (columns < pixels.shape[1])
    values: Pixels = pixels[rows * inside, columns * inside] * inside
    return values


def middle_of(box: Box) -> complex:
    return complex(box.x, box.y)


def gap_between(box: Box, place: complex) -> float:
    across = max(box.left - place.real, place.real - box.right, 0)
    return math.hypot(across, max(box.top - place.imag, place.imag - box.bottom, 0))


def box_round(places: Pixels | list[complex], margin: float = 0) -> Box:
    across, down = np.real(places), np.imag(places)
    edges = (across.min() - margin, down.min() - margin, across.max() + margin + 1, down.max() + margin + 1)
    return Box(*(round(float(edge)) for edge in edges))


def axis_of(places: Pixels) -> Line:
    """The straight line that fits the places best, from the first of them to the last."""
    middle = complex(places.mean())
    direction = cmath.rect(1, cmath.phase(((places - middle) ** 2).sum()) / 2)
    along = ((places - middle) / direction).real
    start, end = float(along.min()) - 0.5, float(along.max()) + 0.5
    return Line(middle + start * direction, middle + end * direction, len(places) / (end - start))


def is_a_stroke(mark: Mark) -> bool:
    """Whether it is one straight stroke, as a dash is."""
    axis = axis_of(places := places_of(mark))
    return bool(np.ptp(axis.locals(places).imag) < 1.4 * axis.width + 1 and axis.length > 1.5 * axis.width)
