"""Newton's laws for one body, or two on one string. Vectors are complex numbers, with the imaginary part upwards."""

import cmath
import math
from typing import NamedTuple

from chalkproof.spec.diagrams.force import Cause, ForceDiagram

# A force below this share of the largest is rounding noise.
_NEGLIGIBLE = 1e-7
# Here a string, a spring or a floor supplies whatever force the given acceleration needs.
DRIVEN = ("tethered", "hanging", "lift", "two_strings")


class Track(NamedTuple):
    """Unit vectors: the way a body goes when the system moves forwards, and the normal of the surface it is on."""

    forwards: complex
    normal: complex | None = None


class Balance(NamedTuple):
    """`sliding` is 1 forwards, -1 backwards and 0 where the bodies stay put."""

    forces: tuple[dict[Cause, complex], ...]
    acceleration: float
    sliding: int
    is_possible: bool


def direction(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def component(vector: complex, along: complex) -> float:
    return (vector / along).real


def tracks(diagram: ForceDiagram) -> tuple[Track, ...]:
    along = direction(diagram.slope)
    surface, rising, falling = Track(along, along * 1j), Track(1j), Track(-1j)
    return {
        "surface": (surface,),
        "tethered": (surface,),
        "towed": (surface, surface),
        "table_pulley": (surface, falling),
        "pulley": (rising, falling),
    }.get(diagram.arrangement, (rising,))


def string_directions(diagram: ForceDiagram) -> tuple[complex, complex]:
    """Of two strings, from the body that hangs by them."""
    return direction(180 - diagram.slope), direction(diagram.second_slope)


def balance(diagram: ForceDiagram) -> Balance:
    """Every force on each body, and the acceleration that they share."""
    ways = tracks(diagram)
    forces = [_known_forces(diagram, index, way) for index, way in enumerate(ways)]
    pressing = [component(on["normal"], way.normal) if way.normal else 0 for on, way in zip(forces, ways, strict=True)]
    grips = [diagram.friction_coefficient * max(force, 0) for force in pressing]
    drive = sum(component(sum(on.values()), way.forwards) for on, way in zip(forces, ways, strict=True))
    sliding, used = _resisting(diagram, drive, sum(grips) + diagram.drag)
    for on, way, grip in zip(forces, ways, grips, strict=True):
        on["friction"] = used * grip * way.forwards
    forces[0]["drag"] = used * diagram.drag * ways[0].forwards
    acceleration = (drive + used * (sum(grips) + diagram.drag)) / sum(body.mass for body in diagram.bodies)
    if diagram.arrangement in DRIVEN:
        acceleration = diagram.acceleration
    pull = _add_supports(diagram, forces, ways, acceleration)
    least = _NEGLIGIBLE * max(abs(force) for on in forces for force in on.values())
    kept = tuple({cause: force for cause, force in on.items() if abs(force) > least} for on in forces)
    if abs(acceleration) * diagram.bodies[0].mass <= least:
        acceleration = 0
    return Balance(kept, acceleration, sliding, min(pull, *pressing) >= -least)


def _known_forces(diagram: ForceDiagram, index: int, way: Track) -> dict[Cause, complex]:
    forces: dict[Cause, complex] = {"weight": -1j * diagram.bodies[index].mass * diagram.gravity}
    if index == 0:
        turn = direction(diagram.applied_angle if diagram.applied >= 0 else -diagram.applied_angle)
        forces["applied"] = diagram.applied * way.forwards * turn
    if way.normal:
        forces["normal"] = -component(sum(forces.values()), way.normal) * way.normal
    return forces


def _resisting(diagram: ForceDiagram, drive: float, limit: float) -> tuple[int, float]:
    """The way of sliding, and the signed share of the limit that resists. At rest, it is only as much as is needed."""
    if diagram.motion != "from_rest":
        sliding = 1 if diagram.motion == "forwards" else -1
    elif diagram.arrangement in DRIVEN and diagram.acceleration:
        sliding = 1 if diagram.acceleration > 0 else -1
    elif abs(drive) <= limit * (1 + _NEGLIGIBLE):
        return 0, -drive / limit if limit else 0
    else:
        sliding = 1 if drive > 0 else -1
        if diagram.arrangement in DRIVEN:
            return 0, -sliding
    return sliding, -sliding


def _add_supports(
    diagram: ForceDiagram, forces: list[dict[Cause, complex]], ways: tuple[Track, ...], acceleration: float
) -> float:
    """Adds what strings, springs and a lift's floor must supply. The result is negative if a string had to push."""
    if diagram.arrangement == "surface":
        return 0
    lacking = diagram.bodies[0].mass * acceleration * ways[0].forwards - sum(forces[0].values())
    if diagram.arrangement == "two_strings":
        left, right = string_directions(diagram)
        first, second = (lacking / right).imag / (left / right).imag, (lacking / left).imag / (right / left).imag
        forces[0] |= {"tension": first * left, "second_tension": second * right}
        return min(first, second)
    pull = component(lacking, ways[0].forwards)
    cause: Cause = "normal" if diagram.arrangement == "lift" else "spring" if diagram.link == "spring" else "tension"
    forces[0][cause] = pull * ways[0].forwards
    if len(forces) > 1:
        forces[1][cause] = -pull * ways[1].forwards
    return 0 if cause == "spring" else -pull if diagram.arrangement == "towed" else pull
