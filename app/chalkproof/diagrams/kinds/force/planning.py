"""The bodies that a problem describes."""

import math
from dataclasses import replace

from chalkproof.diagrams.kinds.apparatus.scenario import Scenario, implied
from chalkproof.diagrams.kinds.force.dials import has_surface, measures_of
from chalkproof.maths.tree import Apply
from chalkproof.physics.laws.angles import COMPLEMENTS
from chalkproof.spec.diagrams.apparatus import LARGEST
from chalkproof.spec.diagrams.force import MAX_SLOPE, PAIRS, Arrangement, Body, ForceDiagram

USUAL_GRAVITIES = (9.8, 9.81, 10.0)
_UNDERSTOOD = (
    *("floor", "incline", "pulley", "hanging", "lift", "lifted", "spring", "smooth", "rough", "towed", "pressed"),
    *("steady", "accelerating", "braking", "at_rest", "upwards", "downwards"),
)
_FRICTION = ("mu", "mu_s", "F_f", "F_max", "k_drag")
_FORCES = ("F", "F_N", "F_T", "F_net", "k", *_FRICTION)
_OF_TWO_STRINGS = ("m", "F_g", "g", "theta", *COMPLEMENTS, "theta_1", "theta_2", "F_T", "F_T_1", "F_T_2")
_OF_TOWING = ("m_1", "m_2", "g", "F", "mu", "a", "F_T")
_STATICS_OF_A_SPRING = {"k", "x", "F", "m", "F_g", "F_T"}


def sketch_of(scenario: Scenario) -> ForceDiagram | None:
    if scenario.has("two_strings"):
        return _on_two_strings(scenario)
    scenario = _on_its_floor(scenario)
    if not _is_covered(scenario) or not (arrangement := _arrangement(scenario)):
        return None
    is_pair, is_sloping = arrangement in PAIRS, scenario.has("incline")
    resistance = abs(scenario.value("F_f") or scenario.value("F") or 0) if scenario.has("steady") else 0
    mass = scenario.value("m") or scenario.value("m_1") or resistance / 4 or 1
    if not 1 / LARGEST < mass < math.sqrt(LARGEST):
        return None
    sketch = ForceDiagram(
        arrangement=arrangement,
        bodies=(Body(mass=mass), Body(mass=1.5 * mass))[: 1 + is_pair],
        link="spring" if scenario.has("spring") else "string",
        motion=_motion(scenario),
        slope=30 if is_sloping else 0,
        applied=(-9 if scenario.has("braking") else 9) * mass,
        applied_angle=(-30 if scenario.has("pressed") else 30) if scenario.names("theta") and not is_sloping else 0,
        # Light enough for the pull to win, since a size of acceleration would also fit a body that is slowing.
        friction_coefficient=min(0.25, abs(scenario.value("F") or math.inf) / (30 * mass)),
        acceleration=-1 if scenario.has("downwards") != scenario.has("braking") else 1,
    )
    values = _implied(scenario)
    if not has_surface(sketch):
        sketch = sketch.but(applied=0, friction_coefficient=0)
    elif "F" in values:
        sketch = sketch.but(applied=0)
    known = measures_of(sketch)
    return sketch.but(implied=[implied(name, value) for name, value in values.items() if name in known])


def _on_two_strings(scenario: Scenario) -> ForceDiagram | None:
    """Where one angle is given, both strings have it."""
    left, right = (scenario.value(name) or scenario.value("theta") or 0 for name in ("theta_1", "theta_2"))
    is_plain = scenario.has_only(("two_strings", "hanging", "at_rest")) and scenario.names_only(_OF_TWO_STRINGS)
    if not (is_plain and all(0 < math.degrees(angle) <= MAX_SLOPE for angle in (left, right))):
        return None
    values = {"a": 0, "theta_1": left, "theta_2": right, "g": USUAL_GRAVITIES[0]}
    return ForceDiagram(
        arrangement="two_strings",
        bodies=(Body(mass=1),),
        slope=math.degrees(left),
        second_slope=math.degrees(right),
        implied=tuple(implied(name, value) for name, value in values.items()),
    )


def _on_its_floor(scenario: Scenario) -> Scenario:
    """A vehicle that cruises against a resistance, and bodies in tow, are on a level road. The fuel plays no part."""
    is_cruising = scenario.has("steady") and scenario.has_only(("steady", "floor", "rough", "fuel"))
    if not (scenario.has("towed") or (is_cruising and (scenario.has("fuel") or scenario.names("F_f", "k_drag")))):
        return scenario
    situations = (*(each for each in scenario.situations if each.operator != "fuel"), Apply("floor"))
    givens = {name: formal for name, formal in scenario.givens.items() if name != "eta"}
    return replace(scenario, situations=situations, givens=givens)


def _is_covered(scenario: Scenario) -> bool:
    """False where more is going on than the model holds, or where the arrangement is in doubt."""
    is_sprung = scenario.has("spring")
    return scenario.has_only(_UNDERSTOOD) and not (
        scenario.names("F_1", "F_2", "m_3", "theta_1", "eta")
        or (scenario.names("mu") and scenario.names("mu_s"))
        or (scenario.names("k") and not is_sprung)
        or (is_sprung and not set(scenario.asked) <= _STATICS_OF_A_SPRING)
        or (is_sprung and not scenario.has("hanging") and scenario.names("a", "F_net", "v", "v_0", "h"))
        or (scenario.has("floor") and scenario.has("upwards", "downwards", "lifted"))
        or (scenario.has("incline") and scenario.has("braking") and scenario.names("F"))
        or (scenario.has("lift") and scenario.names("F_T"))
        or (scenario.has("pulley") and scenario.names("F"))
        or (
            scenario.has("towed")
            and (scenario.has("incline", "pulley", "spring") or not scenario.names_only(_OF_TOWING))
        )
        or scenario.has("pulley", "towed") != scenario.names("m_1", "m_2")
        or (not scenario.has("floor", "incline") and scenario.names("theta", *_FRICTION))
    )


def _arrangement(scenario: Scenario) -> Arrangement | None:
    """None where forces play no part."""
    is_on_surface, has_weight = scenario.has("floor", "incline"), scenario.names("m", "F_g")
    if scenario.has("pulley"):
        return "table_pulley" if is_on_surface else "pulley"
    if scenario.has("towed"):
        return "towed"
    if not (scenario.names(*_FORCES) or scenario.has("incline") or "force_diagram()" in scenario.sketches):
        return None
    if is_on_surface:
        matters = has_weight or scenario.has("incline", "steady") or set(scenario.asked) & {"a", *_FORCES}
        return None if not matters else "tethered" if scenario.has("spring") or scenario.names("F_T") else "surface"
    if scenario.has("lift"):
        return "lift"
    is_hung = scenario.has("spring", "lifted", "upwards", "downwards") and has_weight and not scenario.names("F_N")
    return "hanging" if is_hung or scenario.has("hanging") else None


def _motion(scenario: Scenario) -> str:
    is_moving = scenario.has("steady", "braking") or scenario.value("v_0") or scenario.value("a")
    # With nothing to push it, a body on a floor has friction only because it is sliding.
    is_moving = is_moving or (
        scenario.has("floor") and (scenario.names("s", "v") or not scenario.names("F", "F_T", "k"))
    )
    if scenario.has("upwards"):
        return "forwards"
    if scenario.has("downwards"):
        return "backwards"
    if not is_moving or not scenario.has("floor", "incline") or scenario.has("at_rest", "pulley"):
        return "from_rest"
    if scenario.has("incline"):
        return "from_rest" if scenario.names("F") and not scenario.has("steady") else "backwards"
    return "forwards"


def _implied(scenario: Scenario) -> dict[str, float]:
    """A force that is neither mentioned nor needed is not there."""
    values = {"g": USUAL_GRAVITIES[0]} if not scenario.names("g") else {}
    is_balanced = scenario.has("steady", "at_rest")
    if is_balanced or _is_held_still(scenario):
        values["a"] = 0
    elif (acceleration := _from_kinematics(scenario)) is not None:
        values["a"] = acceleration
    is_driven = scenario.names("F", "P") or (scenario.has("steady") and scenario.has("floor", "upwards"))
    if scenario.has("floor", "incline") and not is_driven and not (scenario.has("spring") and scenario.has("floor")):
        values["F"] = 0
    needs_friction = is_balanced and not scenario.has("spring") and not scenario.names("F_T")
    needs_friction = needs_friction and (scenario.has("floor") or not scenario.names("F"))
    needs_friction = needs_friction or (scenario.has("braking") and not scenario.has("incline") and not is_driven)
    is_rough = scenario.has("rough") or scenario.names(*_FRICTION) or needs_friction
    if scenario.has("smooth") or not is_rough:
        values["mu"] = 0
    height, length = scenario.value("h"), scenario.value("s") or scenario.value("L")
    if scenario.has("incline") and not scenario.names("theta") and height and length and 0 < height < length:
        values["theta"] = math.asin(height / length)
    return values


def _is_held_still(scenario: Scenario) -> bool:
    """A body on a string or a spring, of whose motion nothing is said."""
    is_tied = scenario.has("hanging", "spring") or scenario.names("F_T")
    moves = scenario.has("pulley", "towed", "lift", "accelerating", "braking") or scenario.names(
        "a", "F_net", "t", "s", "v"
    )
    return is_tied and not moves


def _from_kinematics(scenario: Scenario) -> float | None:
    start, end, time, distance = (scenario.value(name) for name in ("v_0", "v", "t", "s"))
    if start is None:
        return None
    if end is not None and time:
        return abs(end - start) / time
    if end is not None and distance:
        return abs(end**2 - start**2) / (2 * distance)
    return 2 * abs(distance - start * time) / time**2 if distance and time and not scenario.has("braking") else None
