"""Motion, integrated in steps of time. Vectors are complex numbers, with the imaginary part upwards."""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

from chalkproof.checking.physics.models.model import Case, Model, Values, boundary
from chalkproof.physics.situations import FLIGHTS, stages_of
from chalkproof.system.language import Words

_NAME = Words("The motion, integrated step by step", "对运动逐步积分")
_STEPS = 8
# From a second to beyond the age of the universe.
_HORIZONS = tuple(4.0**power for power in range(32))


class _Body(NamedTuple):
    position: complex
    velocity: complex
    acceleration: complex

    def after(self, time: float) -> "_Body":
        """By leapfrog steps, which lose nothing while the acceleration is constant."""
        position, velocity, step = self.position, self.velocity, time / _STEPS
        for _ in range(_STEPS):
            velocity += self.acceleration * step / 2
            position += velocity * step
            velocity += self.acceleration * step / 2
        return _Body(position, velocity, self.acceleration)

    def time_while(self, holds: Callable[["_Body"], bool]) -> float:
        horizon = next((time for time in _HORIZONS if not holds(self.after(time))), None)
        return boundary(lambda time: holds(self.after(time)), horizon) if horizon else math.inf


def _is_advancing(body: _Body) -> bool:
    return body.velocity.real > 0


def _leg(speed: float, acceleration: float, time: float, *, may_stop: bool) -> dict[str, float]:
    start = _Body(0, speed, acceleration)
    stopping = start.time_while(_is_advancing) if may_stop else math.inf
    end = start.after(min(time, stopping))
    return {"s": end.position.real, "v": end.velocity.real, "t_stop": stopping, "t_move": min(time, stopping)}


def _may_stop(case: Case, owner: str = "") -> bool:
    """Only a time that is given can outlast the braking; one that is found is the time of the motion."""
    return f"t{owner}" in case.given and f"v{owner}" not in case.given


def along_a_line(case: Case) -> Model | None:
    is_simple = not case.has(
        *FLIGHTS, "stages", "chasing", "meeting", "circular", "orbit", "rebound", "spring", "longest_range"
    )
    if not is_simple or len(case.among("s", "t", "v", "v_0", "a")) < 3:
        return None
    is_braking = case.has("braking")
    changes = is_braking or case.has("accelerating", "incline") or case.names("a", "v_0", "F_net")
    if case.has("steady") or not changes:
        trips = 2 if case.has("echo") else 1
        return Model(_NAME, ("v", "t"), lambda at: {"s": _leg(at["v"], 0, at["t"], may_stop=False)["s"] / trips})

    def run(at: Values) -> Values:
        leg = _leg(at["v_0"], -at["a"] if is_braking else at["a"], at["t"], may_stop=is_braking and _may_stop(case))
        return {**leg, "v_avg": leg["s"] / at["t"]}

    return Model(_NAME, ("v_0", "a", "t"), run)


def in_stages(case: Case) -> Model | None:
    stages = {f"_{number}": kind for number, kind in enumerate(stages_of(case.situations), 1)}
    if not stages:
        return None

    def run(at: Values) -> Values:
        measures: dict[str, float] = {}
        speed = at["v_0"]
        for owner, kind in stages.items():
            acceleration = at.get(f"a{owner}", 0) * (-1 if kind == "braking" else 1)
            leg = _leg(speed, acceleration, at[f"t{owner}"], may_stop=kind == "braking" and _may_stop(case, owner))
            measures |= {name + owner: value for name, value in leg.items()}
            speed = leg["v"]
        distance, time = sum(measures[f"s{owner}"] for owner in stages), sum(at[f"t{owner}"] for owner in stages)
        return {**measures, "s": distance, "t": time, "v": speed, "v_avg": distance / time}

    rates = (f"a{owner}" for owner, kind in stages.items() if kind != "steady")
    return Model(_NAME, ("v_0", *rates, *(f"t{owner}" for owner in stages)), run)


def two_travellers(case: Case) -> Model | None:
    if not case.has("chasing", "meeting"):
        return None
    heading = -1 if case.has("meeting") else 1

    def run(at: Values) -> Values:
        first = _Body(0, at["v_1"], at.get("a_1", 0))
        second = _Body(at.get("d", 0), heading * at["v_2"], 0)
        gap = _Body(*(ahead - behind for ahead, behind in zip(second, first, strict=True)))
        time = gap.time_while(lambda apart: apart.position.real > 0)
        gone = [abs(body.after(time).position - body.position) for body in (first, second)]
        return {"t": time, "s_1": gone[0], "s_2": gone[1], "v": first.after(time).velocity.real}

    return Model(_NAME, ("v_1", "v_2", *case.among("a_1", "d")), run)


def in_flight(case: Case) -> Model | None:
    if not case.has(*FLIGHTS) or case.has("rough", "steady", "rebound") or case.names("F_f"):
        return None
    is_aslant, is_rising = case.has("projectile"), case.has("projectile", "thrown_up")
    # With nothing said of where it is, a rising body is followed until it is back at its starting level.
    lands = "t" not in case.given if is_aslant else is_rising and not case.names("h", "v")
    is_elevated = case.has("elevated") and "h" in case.given
    heading = 1 if case.has("thrown_level") else 1j if is_rising else -1j

    def run(at: Values) -> Values:
        start = _Body(0, at["v_0"] * (cmath.rect(1, at["theta"]) if is_aslant else heading), -1j * at["g"])
        ground = -at["h"] if is_elevated else 0
        time = start.time_while(lambda body: body.position.imag > ground) if lands else at["t"]
        end, rising = start.after(time), start.time_while(lambda body: body.velocity.imag > 0)
        measures = {"t": time, "t_top": rising, "h_max": start.after(rising).position.imag}
        if is_elevated:
            return {"t": time, "s": end.position.real, "v": abs(end.velocity)}
        if is_aslant:
            return {**measures, "s": end.position.real, "v_x": start.velocity.real, "v_y": start.velocity.imag}
        if case.has("thrown_level"):
            sideways = {"s": end.position.real, "v_x": end.velocity.real, "v_y": -end.velocity.imag}
            return {**sideways, "h": -end.position.imag, "v": abs(end.velocity)}
        return {**measures, "h": (end.position / heading).real, "v": (end.velocity / heading).real}

    return Model(_NAME, ("v_0", "g", *("theta",) * is_aslant, *("h",) * is_elevated, *("t",) * (not lands)), run)


def in_collision(case: Case) -> Model | None:
    """Each body gets the same impulse. Seen from their centre of mass, they stop or turn back."""
    if not case.has("collision") or not case.names("m_1", "m_2"):
        return None
    rebound = 0 if case.has("sticking") else 1 if case.has("elastic") else None

    def run(at: Values) -> Values:
        centre = (at["m_1"] * at["u_1"] + at["m_2"] * at["u_2"]) / (at["m_1"] + at["m_2"])
        kick = at["kick"] if rebound is None else (1 + rebound) * (centre - at["u_2"])
        after = {"v_1": at["u_1"] - kick * at["m_2"] / at["m_1"], "v_2": at["u_2"] + kick}
        after |= {"v": centre} if rebound == 0 else {}
        return after | {name.replace("v", "speed"): abs(value) for name, value in after.items()}

    name = Words("Equal and opposite impulses", "等大反向的冲量")
    return Model(name, ("m_1", "m_2", "u_1", "u_2", *("kick",) * (rebound is None)), run)
