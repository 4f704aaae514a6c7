"""Free bodies: the vector forces and the friction cone from which force diagrams are drawn."""

import math
from collections.abc import Sequence
from typing import Any

from chalkproof.checking.physics.models.model import Case, Model, Values
from chalkproof.physics.bodies import balance, component, tracks
from chalkproof.physics.situations import FLIGHTS
from chalkproof.spec.diagrams.force import Body, ForceDiagram
from chalkproof.system.language import Words

_NAME = Words("Free bodies with vector forces", "受力分析（矢量合成）")
# In these, forces act of which a free body here knows nothing.
_BEYOND = (
    *FLIGHTS,
    "circular",
    "orbit",
    "fluid",
    "floating",
    "lever",
    "collision",
    "rebound",
    "pulley_block",
    "rolling",
    "right_angles",
)
_VERTICAL = ("hanging", "lifted", "lift", "upwards", "downwards")
_CONNECTED = ("pulley", "towed", "two_strings")
_FRICTION = ("mu", "mu_s", "F_f", "F_max", "k_drag")
_FIRM_GRIP = 1e6


def _measured(masses: Sequence[float], gravity: float, **fields: Any) -> dict[str, float]:
    """The forces on the first body, and its acceleration forwards. Trial values are not held to a figure's limits."""
    bodies = tuple(Body.model_construct(mass=mass) for mass in masses)
    diagram = ForceDiagram.model_construct(bodies=bodies, gravity=gravity, **fields)
    state = balance(diagram)
    sizes = {cause: abs(force) for cause, force in state.forces[0].items()}
    resultant = component(sum(state.forces[0].values()), tracks(diagram)[0].forwards)
    return {
        "a": resultant / masses[0] if state.is_possible else math.nan,
        "F_g": sizes.get("weight", 0),
        "F_N": sizes.get("normal", 0),
        "F_f": sizes.get("friction", 0) + sizes.get("drag", 0),
        "F_T": sizes.get("tension", 0),
        "F_T_2": sizes.get("second_tension", 0),
    }


def _is_plain(case: Case) -> bool:
    return not case.has(*_BEYOND) and not case.names("g_local", "B", "E_field")


def _balanced(case: Case) -> Values:
    return {"a": 0} if case.has("steady", "at_rest") else {}


def on_a_surface(case: Case) -> Model | None:
    is_sloping, on_the_verge = case.has("incline"), case.names("mu_s")
    has_forces = case.names("F_N", "F_net", *_FRICTION) or (is_sloping and case.names("a", "F"))
    is_lone = _is_plain(case) and not case.has(*_CONNECTED, "spring", "stages") and not case.names("F_1")
    if not (is_lone and has_forces) or (case.has(*_VERTICAL) and not is_sloping) or (on_the_verge and case.names("mu")):
        return None
    is_pulled, is_braking = case.names("F"), case.has("braking")
    descends = is_sloping and not case.has("upwards") and not is_pulled
    slows = is_braking or (is_sloping and case.has("upwards") and not is_pulled and not case.has("accelerating"))
    resists = case.names(*_FRICTION) or case.has("rough")
    # A force that the problem does not name still drives whatever climbs, or keeps going on the level.
    is_driven = not (is_pulled or descends or (slows and (resists or is_sloping)))
    motion = "from_rest" if _may_stay_put(case) else "backwards" if descends else "forwards"
    has_drag = resists and not case.names("mu", "mu_s") and not case.has("at_rest")

    def run(at: Values) -> Values:
        angle = math.degrees(at.get("theta", 0))
        measures = _measured(
            (at["m"],),
            at["g"],
            motion=motion,
            slope=angle if is_sloping else 0,
            applied=at["m"] * at["drive"] if is_driven else at.get("F", 0) * (-1 if is_braking else 1),
            applied_angle=0 if is_sloping else -angle if case.has("pressed") else angle,
            friction_coefficient=at.get("mu", at.get("mu_s", _FIRM_GRIP if resists and not has_drag else 0)),
            drag=at.get("F_f", 0),
        )
        acceleration = measures["a"] * (-1 if descends != slows else 1)
        friction = {"k_drag": measures["F_f"] / measures["F_g"], "F_max": measures["F_f"]}
        own = {name: measures[name] for name in ("F_g", "F_N", "F_f")}
        return {**own, **friction, "a": acceleration, "F_net": at["m"] * acceleration}

    angles = ("theta",) if is_sloping else case.among("theta")
    causes = ("m", "g", *angles, *case.among("F", "mu", "mu_s"), *("drive",) * is_driven, *("F_f",) * has_drag)
    return Model(_NAME, causes, run, {"a": 0} if on_the_verge and not case.names("a") else _balanced(case))


def _may_stay_put(case: Case) -> bool:
    """Whether nothing says that it slides, so that friction is only what is needed, up to its limit."""
    if case.has("at_rest"):
        return not case.names("mu_s")
    slides = case.has("steady", "braking", "upwards") or any(case.values.get(name) for name in ("v_0", "v", "s"))
    is_urged = "F" in case.given or (case.has("incline") and "theta" in case.given)
    return is_urged and "mu" in case.given and not slides and "a" not in case.given


def held_up(case: Case) -> Model | None:
    """A body that a string, a spring or the floor of a lift supports."""
    is_sprung = case.names("k") and not case.has("floor") and not case.names("v", "h", "T_period", "f", "omega")
    pulls, weights = case.among("F", "F_T", "F_N", "x"), case.among("m", "F_g")
    is_lone = _is_plain(case) and not case.has(*_CONNECTED, "incline") and not case.names("theta", "eta", *_FRICTION)
    if not (is_lone and pulls and weights and (is_sprung or (case.has(*_VERTICAL) and not case.names("x")))):
        return None
    are_both_given = not case.given.isdisjoint(pulls) and not case.given.isdisjoint(weights) and not is_sprung
    accelerates = case.names("a", "F_net") or case.has("accelerating", "braking") or are_both_given
    heading = -1 if case.has("downwards") != case.has("braking") else 1

    def run(at: Values) -> Values:
        measures = _measured((at["m"],), at["g"], arrangement="hanging", acceleration=heading * at.get("a", 0))
        pull = math.nan if math.isnan(measures["a"]) else measures["F_T"]
        stretch = {"x": pull / at["k"]} if is_sprung else {}
        resultant = heading * at["m"] * measures["a"]
        return {**dict.fromkeys(("F", "F_T", "F_N"), pull), **stretch, "F_g": measures["F_g"], "F_net": resultant}

    return Model(_NAME, ("m", "g", *("a",) * accelerates, *("k",) * is_sprung), run)


def connected(case: Case) -> Model | None:
    if not (_is_plain(case) and case.has("pulley", "towed") and case.names("m_1", "m_2")):
        return None
    is_resting = case.has("floor", "incline")
    arrangement = "towed" if case.has("towed") else "table_pulley" if is_resting else "pulley"
    slides = case.has("steady") or "a" in case.given or "mu" not in case.given

    def run(at: Values) -> Values:
        measures = _measured(
            (at["m_1"], at["m_2"]),
            at["g"],
            arrangement=arrangement,
            motion="forwards" if slides else "from_rest",
            slope=math.degrees(at.get("theta", 0)),
            applied=at.get("F", 0),
            friction_coefficient=at.get("mu", 0),
        )
        acceleration = abs(measures["a"]) if arrangement == "pulley" else measures["a"]
        # Bodies that touch push each other just as hard as a string between them would pull.
        return {"a": acceleration, "F_T": measures["F_T"], "F_contact": measures["F_T"]}

    causes = ("m_1", "m_2", "g", *case.among("mu"), *("F",) * case.has("towed"), *("theta",) * case.has("incline"))
    return Model(_NAME, causes, run, _balanced(case))


def on_two_strings(case: Case) -> Model | None:
    if not case.has("two_strings"):
        return None
    angles = ("theta_1", "theta_2") if case.names("theta_1", "theta_2") else ("theta",)

    def run(at: Values) -> Values:
        left, right = math.degrees(at[angles[0]]), math.degrees(at[angles[-1]])
        measures = _measured((at["m"],), at["g"], arrangement="two_strings", slope=left, second_slope=right)
        return {"F_g": measures["F_g"], "F_T": measures["F_T"], "F_T_1": measures["F_T"], "F_T_2": measures["F_T_2"]}

    return Model(_NAME, ("m", "g", *angles), run)
