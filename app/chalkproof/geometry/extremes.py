"""The least or greatest value of a term as a figure moves within its givens."""

import math
from collections.abc import Callable
from functools import lru_cache

from chalkproof.geometry.cases import Case, Reading
from chalkproof.geometry.givens import with_parts
from chalkproof.geometry.least_squares import Array, extent
from chalkproof.geometry.placing import Placer, closest_points
from chalkproof.geometry.relations.polygons import Polygon
from chalkproof.geometry.relations.triangles import Triangle
from chalkproof.geometry.terms import Extreme, Placement
from chalkproof.maths.simplex import simplex_search

_CASES_RANKED, _CASES_CLIMBED = 24, 4
_ROUNDS = 6
_PRECISION = 1e-7
# A step can land where two points have become one for good, such as both ends of a chord.
_MERGED = 1e-8
# A figure that has grown or shrunk by this factor, or flattened to its inverse, is running away: there is no extreme.
_RUNAWAY = 300


@lru_cache(maxsize=16)
def extreme_of(target: Extreme, cases: tuple[Case, ...]) -> Reading | None:
    """None where the term has no such value, but only tends to one or has no bound."""
    sign = -1 if target.is_greatest else 1
    # A point that moves leaves the place where a printed figure happens to show it.
    loose = [Case(case.branch, case.at, Placer(case.branch.relations, case.placer.names)) for case in cases]
    loose += loose[0].wanderings(_CASES_RANKED - len(loose))
    ranked = sorted(loose, key=lambda case: sign * target.value(case.at))
    spread = ranked[:: max(1, len(ranked) // _CASES_CLIMBED)][:_CASES_CLIMBED]
    climbs = [(_descended(case, lambda at: sign * target.value(at)), case) for case in spread]
    at, start = min(climbs, key=lambda climb: sign * target.value(climb[0]))
    shapes = [part for part in with_parts(start.branch.relations) if isinstance(part, Triangle | Polygon)]
    is_flat = any(min(shape.margins(at)) < 1 / _RUNAWAY for shape in shapes)
    if is_flat or not 1 / _RUNAWAY < extent(at) / extent(start.at) < _RUNAWAY:
        return None
    return Reading(target.value(at), _PRECISION * start.size_of(target), Case(start.branch, at, start.placer))


def _descended(case: Case, height: Callable[[Placement], float]) -> Placement:
    at = case.at
    for _ in range(_ROUNDS):
        before, at = height(at), _lowest_near(case, at, height)
        if before - height(at) <= 1e-11 * abs(before) or not 1 / _RUNAWAY < extent(at) / extent(case.at) < _RUNAWAY:
            break
    return at


def _lowest_near(case: Case, centre: Placement, height: Callable[[Placement], float]) -> Placement:
    """A point may go right to the end of its segment, so a margin of 0 is allowed."""
    system = case.placer.system
    directions = system.changes_of_shape(centre)
    best = (height(centre), centre)

    def height_after(step: Array) -> float:
        nonlocal best
        fit = system.solve(system.moved(centre, step @ directions), iterations=15)
        if not fit.is_solved or case.placer.least_margin(fit.at) <= 0 or closest_points(fit.at) < _MERGED:
            return math.inf
        best = min(best, (height(fit.at), fit.at), key=lambda pair: pair[0])
        return height(fit.at)

    if len(directions):
        simplex_search(height_after, len(directions))
    return best[1]
