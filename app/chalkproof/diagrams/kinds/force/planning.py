"""The bodies that a problem describes, and what can be set and measured on them."""

import math

from chalkproof.diagrams.kinds.apparatus.claims import Measures
from chalkproof.diagrams.kinds.apparatus.fitting import PER_RADIAN, Dial
from chalkproof.diagrams.kinds.apparatus.scenario import Scenario, implied
from chalkproof.physics.bodies import DRIVEN, balance, direction
from chalkproof.spec.diagrams.apparatus import LARGEST
from chalkproof.spec.diagrams.force import MAX_SLOPE, PAIRS, Arrangement, Body, ForceDiagram

USUAL_GRAVITIES = (9.8, 9.81, 10.0)
_UNDERSTOOD = (
    *("floor", "incline", "pulley", "hanging", "lift", "lifted", "spring", "smooth", "rough"),
    *("steady", "accelerating", "braking", "at_rest", "upwards", "downwards"),
)
_FRICTION = ("mu", "mu_s", "F_f", "F_max", "k_drag")
_FORCES = ("F", "F_N", "F_T", "F_net", "k", *_FRICTION)
_STATICS_OF_A_SPRING = {"k", "x", "F", "m", "F_g", "F_T"}


def sketch_of(scenario: Scenario) -> ForceDiagram | None:
    if not _is_covered(scenario) or not (arrangement := _arrangement(scenario)):
        return None
    is_pair, is_sloping = arrangement in PAIRS, scenario.has("incline")
    mass = scenario.value("m") or scenario.value("m_1") or 1
    if not 1 / LARGEST < mass < math.sqrt(LARGEST):
        return None
    sketch = ForceDiagram(
        arrangement=arrangement,
        bodies=(Body(mass=mass), Body(mass=1.5 * mass))[: 1 + is_pair],
        link="spring" if scenario.has("spring") else "string",
        motion=_motion(scenario),
        slope=30 if is_sloping else 0,
        applied=(-9 if scenario.has("braking") else 9) * mass,
        applied_angle=30 if scenario.names("theta") and not is_sloping else 0,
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
        or scenario.has("pulley") != scenario.names("m_1", "m_2")
        or (not scenario.has("floor", "incline") and scenario.names("theta", *_FRICTION))
    )


def _arrangement(scenario: Scenario) -> Arrangement | None:
    """None where forces play no part."""
    is_on_surface, has_weight = scenario.has("floor", "incline"), scenario.names("m", "F_g")
    if scenario.has("pulley"):
        return "table_pulley" if is_on_surface else "pulley"
    if not (scenario.names(*_FORCES) or scenario.has("incline")):
        return None
    if is_on_surface:
        matters = has_weight or scenario.has("incline") or set(scenario.asked) & {"a", *_FORCES}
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
    moves = scenario.has("pulley", "lift", "accelerating", "braking") or scenario.names("a", "F_net", "t", "s", "v")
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


def has_surface(diagram: ForceDiagram) -> bool:
    return diagram.arrangement in ("surface", "tethered", "towed", "table_pulley")


def owned(name: str, body: int, diagram: ForceDiagram) -> str:
    return f"{name}_{body + 1}" if len(diagram.bodies) > 1 else name


def dials_of(diagram: ForceDiagram) -> dict[str, Dial]:
    dials = {owned("m", index, diagram): Dial(("bodies", index, "mass")) for index in range(len(diagram.bodies))}
    dials["g"] = Dial(("gravity",))
    if has_surface(diagram):
        dials["mu"] = Dial(("friction_coefficient",), low=0, high=5)
        is_backwards = diagram.applied < 0
        dials["F"] = Dial(("applied",), -1, -LARGEST, 0) if is_backwards else Dial(("applied",), low=0)
    if diagram.slope:
        dials["theta"] = Dial(("slope",), PER_RADIAN, 0.5, MAX_SLOPE)
    elif diagram.applied_angle > 0:
        dials["theta"] = Dial(("applied_angle",), PER_RADIAN, 0.5, MAX_SLOPE)
    if diagram.link == "spring":
        dials["k"] = Dial(("stiffness",))
    if diagram.arrangement in DRIVEN:
        dials["a"] = Dial(("acceleration",), -1 if diagram.acceleration < 0 else 1, -LARGEST)
    return dials


def measures_of(diagram: ForceDiagram) -> Measures:
    state = balance(diagram)
    first = {cause: abs(force) for cause, force in state.forces[0].items()}
    pull, resistance = first.get("tension", first.get("spring", 0)), first.get("friction", 0) + first.get("drag", 0)
    measures = {"g": diagram.gravity, "a": state.acceleration, "F_T": pull, "F_N": first.get("normal", 0)}
    for index, body in enumerate(diagram.bodies):
        values = {"m": body.mass, "F_g": body.mass * diagram.gravity, "F_net": body.mass * state.acceleration}
        measures |= {owned(name, index, diagram): value for name, value in values.items()}
    if has_surface(diagram):
        grip, weight = diagram.friction_coefficient, diagram.bodies[0].mass * diagram.gravity
        measures |= {"F": diagram.applied, "F_f": resistance, "k_drag": resistance / weight}
        measures |= {"mu": grip, "mu_s": grip, "theta": math.radians(diagram.slope or diagram.applied_angle)}
        if not diagram.slope:
            applied = diagram.applied * direction(diagram.applied_angle)
            measures |= {"F_x": applied.real, "F_y": applied.imag}
    elif diagram.arrangement == "hanging":
        measures["F"] = pull
    elif diagram.arrangement == "two_strings":
        measures |= {"theta": math.radians(diagram.slope), "F_T_1": pull, "F_T_2": first.get("second_tension", 0)}
    if diagram.link == "spring":
        measures |= {"k": diagram.stiffness, "x": pull / diagram.stiffness}
    return measures
