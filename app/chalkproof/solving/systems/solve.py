"""Solves simultaneous equations."""

from collections.abc import Callable, Sequence

from chalkproof.maths.tree import Apply
from chalkproof.solving.errors import no_method
from chalkproof.solving.systems import elimination, non_negative, substitution
from chalkproof.solving.systems.system import Solution, System
from chalkproof.solving.trees import maths
from chalkproof.solving.working import Working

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
    return _apply_method(System(tuple(equations), tuple(unknowns), working, _apply_method))


def _apply_method(system: System) -> list[Solution]:
    if not system.equations:
        return [{}]
    for method in METHODS:
        if (found := method(system)) is not None:
            return found
    raise no_method(maths(*system.equations))
