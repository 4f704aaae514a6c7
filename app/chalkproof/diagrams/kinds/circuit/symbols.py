"""The symbol of each device, drawn about zero with its start on the left."""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

from chalkproof.diagrams.kinds.apparatus.sheet import arc, head, outline, ring, through
from chalkproof.spec.diagrams.circuit import Component, Device
from chalkproof.typesetting.outline import Path

TRACK = 24.0
_DIAL = 13.0
_HINGE = 13.0


class Glyph(NamedTuple):
    """The leads stop `reach` either side of the centre, and labels stand clear of `height`."""

    strokes: Path
    reach: float
    height: float
    fills: Path = ()
    handle: complex | None = None


def _box(reach: float) -> Path:
    return outline(-reach - 7j, reach - 7j, reach + 7j, -reach + 7j)


def _plate(across: float, height: float) -> Path:
    return through(across - 1j * height, across + 1j * height)


def _battery(_: Component) -> Glyph:
    return Glyph(_plate(4, 15), 4, 15, outline(-6 - 8j, -2.8 - 8j, -2.8 + 8j, -6 + 8j))


def _lamp(_: Component) -> Glyph:
    arm = cmath.rect(_DIAL - 1, math.pi / 4)
    return Glyph((*ring(0, _DIAL - 1), *through(-arm, arm), *through(-arm * 1j, arm * 1j)), _DIAL - 1, _DIAL)


def _rheostat(part: Component) -> Glyph:
    """The current leaves the track by the slider."""
    slider, corner = TRACK * (2 * part.slider - 1), TRACK + 9
    wire = through(slider + 12j, slider + 23j, corner + 23j, corner)
    return Glyph((*_box(TRACK), *through(-corner, -TRACK), *wire), corner, 23, head(slider + 7.5j, -1j), slider + 23j)


def _switch(part: Component) -> Glyph:
    tip = -_HINGE + cmath.rect(2 * _HINGE + 4, math.radians(7 if part.closed else 32))
    contacts = (*ring(-_HINGE, 2.4), *ring(_HINGE, 2.4))
    return Glyph((*contacts, *through(-_HINGE + 2.2 + 1j, tip)), _HINGE + 2.4, tip.imag + 3, handle=tip)


def _inductor(_: Component) -> Glyph:
    return Glyph(tuple(command for turn in (-15, -5, 5, 15) for command in arc(turn, 5, 0, math.pi)), 20, 6)


SYMBOLS: dict[Device, Callable[[Component], Glyph]] = {
    "battery": _battery,
    "resistor": lambda _: Glyph(_box(19), 19, 7),
    "lamp": _lamp,
    "rheostat": _rheostat,
    "switch": _switch,
    "ammeter": lambda _: Glyph(ring(0, _DIAL), _DIAL, _DIAL),
    "voltmeter": lambda _: Glyph(ring(0, _DIAL), _DIAL, _DIAL),
    "capacitor": lambda _: Glyph((*_plate(-4, 13), *_plate(4, 13)), 4, 13),
    "inductor": _inductor,
    "wire": lambda _: Glyph((), 0, 0),
}
