"""The velocity-time graph of a physics problem about one uniform change of speed."""

import math
from collections.abc import Mapping

from chalkproof.physics.notation import parse_given
from chalkproof.spec import ProblemSpec
from chalkproof.spec.diagrams.chart import MAX_AMOUNT, ChartDiagram, Entry
from chalkproof.system.errors import ChalkproofError

_ROLES = frozenset(("v_0", "v", "a", "t", "s"))


def motion_of(problem: ProblemSpec) -> ChartDiagram | None:
    """From the first part's givens, in SI units. None unless they fix the whole of such a motion."""
    situations = {fact.formal for fact in problem.objects}
    if problem.type != "physics" or not problem.questions or len(situations) != 1:
        return None
    try:
        known = {
            (given := parse_given(f.formal)).name: given.value for f in problem.conditions_of(problem.questions[0])
        }
        corners = _corners(situations.pop(), known) if _ROLES.issuperset(known) else []
    except (ChalkproofError, KeyError, ValueError, ArithmeticError):
        return None
    if not corners or corners[1][0] <= 0 or not all(abs(each) < MAX_AMOUNT for corner in corners for each in corner):
        return None
    entries = tuple(Entry(x=time, value=speed, given=speed) for time, speed in corners)
    return ChartDiagram(style="motion", entries=entries, x_title="t / s", y_title="v / (m/s)")


def _corners(situation: str, known: Mapping[str, float]) -> list[tuple[float, float]]:
    """Raises KeyError where too little is known."""
    # With more givens than the motion needs, the graph might agree with only some of them.
    if len(known) != (2 if situation == "steady" else 3):
        return []
    if situation == "steady":
        speed = known["v"] if "v" in known else known["s"] / known["t"]
        return [(0, speed), (known["t"] if "t" in known else known["s"] / speed, speed)]
    if situation not in ("accelerating", "braking"):
        return []
    is_braking = situation == "braking"
    start, end, time = _uniform({**known, "a": -abs(known["a"])} if is_braking and "a" in known else known)
    if is_braking and end < 0:
        return [(0, start), (time * start / (start - end), 0), (time, 0)]
    return [(0, start), (time, end)]


def _uniform(known: Mapping[str, float]) -> tuple[float, float, float]:
    """The first and last velocities and the time, from any three of the five quantities."""
    if "t" not in known:
        start = known["v_0"] if "v_0" in known else math.sqrt(known["v"] ** 2 - 2 * known["a"] * known["s"])
        end = known["v"] if "v" in known else math.sqrt(start**2 + 2 * known["a"] * known["s"])
        return start, end, (end - start) / known["a"] if known.get("a") else 2 * known["s"] / (start + end)
    time = known["t"]
    if "a" in known:
        gain = known["a"] * time
        start = known["v_0"] if "v_0" in known else known["v"] - gain if "v" in known else known["s"] / time - gain / 2
        return start, start + gain, time
    start = known["v_0"] if "v_0" in known else 2 * known["s"] / time - known["v"]
    return start, known["v"] if "v" in known else 2 * known["s"] / time - start, time
