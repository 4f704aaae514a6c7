"""Where the bodies of each arrangement stand, and the scenery round them."""

import cmath
import math
from typing import NamedTuple

from chalkproof.diagrams.kinds.apparatus.sheet import Sheet, arc, beside, outline, through
from chalkproof.diagrams.kinds.force.dials import has_surface
from chalkproof.diagrams.kinds.force.symbols import HALF_HEIGHT, HALF_LENGTH, PULLEY_RADIUS, pulley, spring
from chalkproof.physics.bodies import direction, string_directions
from chalkproof.spec.diagrams.force import ForceDiagram

_SURFACE = 320.0
_ROAD = 520.0
_DROP = 130.0
_WHEEL = 48.0
_CABIN = 80.0


class Place(NamedTuple):
    """A block's centre, and the direction of its long side."""

    centre: complex
    along: complex = 1


def places_of(diagram: ForceDiagram) -> tuple[Place, ...]:
    along = direction(diagram.slope)

    def resting(share: float) -> Place:
        return Place(along * complex(share * _SURFACE, HALF_HEIGHT), along)

    match diagram.arrangement:
        case "surface" | "tethered":
            return (resting(0.62 if diagram.slope and diagram.arrangement == "surface" else 0.47),)
        case "towed":
            return resting(0.77 * _ROAD / _SURFACE), resting(0.23 * _ROAD / _SURFACE)
        case "table_pulley":
            return resting(0.48), Place(_edge_pulley(along) + PULLEY_RADIUS - 1j * _DROP)
        case "pulley":
            return Place(-_WHEEL - 1j * _DROP), Place(_WHEEL - 1j * (_DROP + 30))
    return (Place(0),)


def _edge_pulley(along: complex) -> complex:
    """Far enough out for the hanging block to clear the edge."""
    return along * complex(_SURFACE + 24 / max(along.real, 0.4), HALF_HEIGHT - PULLEY_RADIUS)


def draw_scenery(sheet: Sheet, diagram: ForceDiagram) -> None:
    first, *others = places_of(diagram)
    front, top = first.centre + HALF_LENGTH * first.along, first.centre + 1j * HALF_HEIGHT
    if has_surface(diagram):
        _surface(sheet, diagram)
    match diagram.arrangement:
        case "tethered":
            post = first.along * _SURFACE
            sheet.solid(post, post + 2.4j * HALF_HEIGHT * first.along)
            _link(sheet, diagram, front, post + 1j * HALF_HEIGHT * first.along)
        case "towed":
            _link(sheet, diagram, others[0].centre + HALF_LENGTH * first.along, front - 2 * HALF_LENGTH * first.along)
        case "table_pulley":
            wheel = _edge_pulley(first.along)
            sheet.stroke(pulley(wheel, PULLEY_RADIUS, first.along * _SURFACE))
            _link(sheet, diagram, front, wheel + 1j * PULLEY_RADIUS * first.along)
            sheet.stroke(through(wheel + PULLEY_RADIUS, others[0].centre + 1j * HALF_HEIGHT), "axis")
        case "pulley":
            sheet.solid(50 + 1j * (_WHEEL + 22), -50 + 1j * (_WHEEL + 22))
            sheet.stroke(pulley(0, _WHEEL - 2, 1j * (_WHEEL + 22)))
            sheet.stroke(arc(0, _WHEEL, 0, math.pi), "axis")
            sheet.stroke(through(-_WHEEL, top), "axis")
            _link(sheet, diagram, others[0].centre + 1j * HALF_HEIGHT, _WHEEL)
        case "hanging":
            sheet.solid(55 + 1j * (_DROP + 20), -55 + 1j * (_DROP + 20))
            _link(sheet, diagram, top, 1j * (_DROP + 20))
        case "lift":
            floor, roof = -1j * HALF_HEIGHT, 1j * (_DROP + 20)
            sheet.stroke(outline(floor - _CABIN, floor + _CABIN, roof + _CABIN, roof - _CABIN))
            sheet.stroke(through(roof, roof + 30j), "axis")
        case "two_strings":
            _two_strings(sheet, diagram, top)


def _link(sheet: Sheet, diagram: ForceDiagram, start: complex, end: complex) -> None:
    sheet.stroke(spring(start, end) if diagram.link == "spring" else through(start, end), "axis")
    if diagram.link == "spring":
        side = (end - start) / abs(end - start) * 1j
        sheet.write(sheet.take("k"), beside(start + (end - start) * 0.8, side, 12))


def _surface(sheet: Sheet, diagram: ForceDiagram) -> None:
    along = direction(diagram.slope)
    top = along * (_ROAD if diagram.arrangement == "towed" else _SURFACE)
    if diagram.slope:
        sheet.stroke(through(0, top, top.real))
        sheet.solid(-18, top.real + (0 if diagram.arrangement == "table_pulley" else 18))
        sheet.angle(sheet.take("theta") or sheet.reading("theta"), 0, 1, along, 40)
        sheet.grip("slope", top)
    else:
        sheet.solid(0, top)
        if diagram.arrangement == "table_pulley":
            sheet.stroke(through(top, top - 1j * (_DROP + 40)))
    shares = (0.02, 0.98) if diagram.arrangement == "towed" else (0.1, 0.9)
    spots = (beside(share * top, along * 1j) for share in shares)
    sheet.write(sheet.take("mu", "mu_s"), *spots)


def _two_strings(sheet: Sheet, diagram: ForceDiagram, knot: complex) -> None:
    ways = string_directions(diagram)
    shared = sheet.take("theta") if diagram.slope == diagram.second_slope else None
    for way, inwards, name in zip(ways, (1, -1), ("theta_1", "theta_2"), strict=True):
        end = knot + way * 170
        sheet.stroke(through(knot, end), "axis")
        sheet.solid(end + 36, end - 36)
        angle = abs(cmath.phase(-way / inwards))
        sheet.angle(shared or sheet.take(name) or sheet.reading(name, value=angle), end, inwards, -way, 26)
