"""The motion along a line that a physics problem describes, as stages of uniform acceleration."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from chalkproof.diagrams.kinds.apparatus.scenario import Scenario, scenario_of
from chalkproof.physics.constants import CONSTANTS
from chalkproof.physics.notation import parse_given
from chalkproof.physics.situations import stages_of
from chalkproof.spec import ProblemSpec

_Known = Mapping[str, float]
_OF_UNIFORM_MOTION = frozenset(("v_0", "v", "a", "t", "s"))
_BESIDE_THE_POINT = ("m", "g", "floor", "upwards", "downwards")


class Stage(NamedTuple):
    """The first and last velocities and the time between them, in SI units."""

    start: float
    end: float
    time: float

    @property
    def acceleration(self) -> float:
        return (self.end - self.start) / self.time


_Motion = Callable[[_Known, float], tuple[Stage, ...]]


def motion_in_stages(problem: ProblemSpec) -> tuple[Stage, ...]:
    """From the first part's givens; none unless they fix the whole motion. No stage turns back on itself."""
    if not (scenario := scenario_of(problem)):
        return ()
    if not (motion := _motion_of(scenario)):
        return ()
    known = {name: parse_given(formal).value for name, formal in scenario.givens.items()}
    gravity = known.get("g", CONSTANTS["g"].value)
    try:
        stages = motion({name: value for name, value in known.items() if name not in _BESIDE_THE_POINT}, gravity)
    except (KeyError, ValueError, ArithmeticError):
        return ()
    return tuple(half for stage in stages for half in _halves(stage)) if all(s.time > 0 for s in stages) else ()


def _motion_of(scenario: Scenario) -> _Motion | None:
    situations = {situation.operator for situation in scenario.situations}.difference(_BESIDE_THE_POINT)
    if (kinds := stages_of(scenario.situations)) and situations <= {"stages", *kinds}:
        return partial(_in_turn, kinds)
    return _MOTIONS.get(situations.pop()) if len(situations) == 1 else None


def _in_turn(kinds: Sequence[str], known: _Known, gravity: float) -> tuple[Stage, ...]:
    """Each stage starts at the speed with which the one before it ended. Every given must belong to a stage."""
    left, stages = dict(known), list[Stage]()
    speed = left.pop("v_0", None)
    for count, kind in enumerate(kinds, 1):
        own = {name: left.pop(f"{name}_{count}") for name in "vats" if f"{name}_{count}" in left}
        if kinds[count : count + 1] == ("steady",) and "v" not in own and f"v_{count + 1}" in left:
            own["v"] = left.pop(f"v_{count + 1}")
        if speed is not None:
            own["v_0"] = speed
        if kind == "steady" and speed is not None and math.isclose(own.get("v", math.inf), speed):
            del own["v"]
        stages += _MOTIONS[kind](own, gravity)
        speed = stages[-1].end
    return () if left else tuple(stages)


def _halves(stage: Stage) -> tuple[Stage, ...]:
    if stage.start * stage.end >= 0:
        return (stage,)
    turning = stage.time * stage.start / (stage.start - stage.end)
    return Stage(stage.start, 0, turning), Stage(0, stage.end, stage.time - turning)


def _steady(known: _Known, gravity: float) -> tuple[Stage, ...]:
    return (_uniform({**known, "a": 0}),) if "a" not in known else ()


def _accelerating(known: _Known, gravity: float) -> tuple[Stage, ...]:
    return (_uniform(known),)


def _braking(known: _Known, gravity: float) -> tuple[Stage, ...]:
    slowing, *after = _halves(_uniform({**known, "a": -abs(known["a"])} if "a" in known else known))
    return slowing, *(Stage(0, 0, stage.time) for stage in after)


def _falling(known: _Known, gravity: float) -> tuple[Stage, ...]:
    """Downwards is positive."""
    fall = {"s" if name == "h" else name: value for name, value in known.items()}
    return (_uniform({"v_0": 0, **fall, "a": gravity}),)


def _thrown_up(known: _Known, gravity: float) -> tuple[Stage, ...]:
    """Upwards is positive. With no time given, it comes back to where it began."""
    ending = {} if "t" in known else {"v": -known["v_0"]}
    return (_uniform({**known, **ending, "a": -gravity}),) if known.keys() <= {"v_0", "t"} else ()


def _uniform(known: _Known) -> Stage:
    """From just three of the five quantities: with more, the graph might agree with only some of them."""
    if len(known) != 3 or not _OF_UNIFORM_MOTION.issuperset(known):
        raise ValueError
    if "t" not in known:
        start = known["v_0"] if "v_0" in known else math.sqrt(known["v"] ** 2 - 2 * known["a"] * known["s"])
        end = known["v"] if "v" in known else math.sqrt(start**2 + 2 * known["a"] * known["s"])
        return Stage(start, end, (end - start) / known["a"] if known.get("a") else 2 * known["s"] / (start + end))
    time = known["t"]
    if "a" in known:
        gain = known["a"] * time
        start = known["v_0"] if "v_0" in known else known["v"] - gain if "v" in known else known["s"] / time - gain / 2
        return Stage(start, start + gain, time)
    start = known["v_0"] if "v_0" in known else 2 * known["s"] / time - known["v"]
    return Stage(start, known["v"] if "v" in known else 2 * known["s"] / time - start, time)


_MOTIONS: Mapping[str, _Motion] = {
    "steady": _steady,
    "accelerating": _accelerating,
    "braking": _braking,
    "falling": _falling,
    "thrown_up": _thrown_up,
}
