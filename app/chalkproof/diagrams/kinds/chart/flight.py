"""The path of a projectile: its height against the distance that it has covered."""

import cmath
import math
from collections.abc import Mapping

from pydantic import ValidationError

from chalkproof.diagrams.kinds.apparatus.scenario import scenario_of
from chalkproof.diagrams.kinds.chart.motion import corner
from chalkproof.physics.constants import CONSTANTS
from chalkproof.physics.notation import parse_given
from chalkproof.spec import ProblemSpec
from chalkproof.spec.diagrams.chart import ChartDiagram

# The situations, and the givens that fix the path. With any other, it might agree with only some of them.
_LAUNCHES = (
    ({"thrown_level"}, {"v_0", "h"}),
    ({"projectile"}, {"v_0", "theta"}),
    ({"projectile", "elevated"}, {"v_0", "theta", "h"}),
)


def path_of(problem: ProblemSpec) -> ChartDiagram | None:
    if not (scenario := scenario_of(problem)):
        return None
    situations = {situation.operator for situation in scenario.situations}
    if (situations, scenario.givens.keys() - {"m", "g"}) not in _LAUNCHES:
        return None
    try:
        return _path({name: parse_given(formal).value for name, formal in scenario.givens.items()})
    except (ValidationError, ArithmeticError, ValueError):
        return None


def _path(known: Mapping[str, float]) -> ChartDiagram | None:
    """Its launch, its top if it rises, and its landing."""
    gravity, height, angle = known.get("g", CONSTANTS["g"].value), known.get("h", 0.0), known.get("theta", 0.0)
    launch = cmath.rect(known["v_0"], angle)
    top = height + launch.imag**2 / (2 * gravity)
    if not (0 <= angle < math.pi / 2 and known["v_0"] > 0 and height >= 0 and top > 0):
        return None
    rising, falling = launch.imag / gravity, math.sqrt(2 * top / gravity)
    start = (corner(0, height, math.tan(angle)),) if angle else ()
    entries = (*start, corner(launch.real * rising, top, 0), corner(launch.real * (rising + falling), 0))
    return ChartDiagram(style="motion", entries=entries, x_title="x / m", y_title="y / m")
