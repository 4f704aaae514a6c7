"""Solves simultaneous equations."""

from collections.abc import Callable, Sequence

from chalkproof.maths.tree import Apply
from chalkproof.solving.errors import no_method
from chalkproof.solving.systems import elimination, non_negative, substitution
from chalkproof.solving.systems.determinants import by_cramers_rule
from chalkproof.solving.systems.system import Solution, System
from chalkproof.solving.trees import maths
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_NOT_AS_ASKED = Words(
    "This is solved by algebra, and not by the method that the question names",
    "以下用消元法求解，未采用题目指定的方法",
)
_NO_SUCH_METHOD = Reason("The built-in engine cannot use that method here", "内置引擎在此无法使用该方法", key=True)

# The first method that applies is used. One that does not gives None, having written nothing.
METHODS: tuple[Callable[[System], list[Solution] | None], ...] = (
    substitution.no_unknown_left,
    substitution.one_unknown,
    non_negative.each_term_zero,
    substitution.subject_given,
    elimination.by_elimination,
    elimination.subtract_squares,
    substitution.by_substitution,
    elimination.by_computer,
)


def solve_system(equations: Sequence[Apply], unknowns: Sequence[str], working: Working) -> list[Solution]:
    """Every solution, and perhaps some that break a restriction of the equations: the caller tests them."""
    system = System(tuple(equations), tuple(unknowns), working, _apply_method)
    if working.method == "cramer" and (found := by_cramers_rule(system)):
        return found
    if working.method in ("cramer", "graph", "matrix"):
        working.say(_NOT_AS_ASKED, _NO_SUCH_METHOD)
    return _apply_method(system)


def _apply_method(system: System) -> list[Solution]:
    if not system.equations:
        return [{}]
    for method in METHODS:
        if (found := method(system)) is not None:
            return found
    raise no_method(maths(*system.equations))
