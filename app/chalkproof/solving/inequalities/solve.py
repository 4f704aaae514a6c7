"""Solves an inequality, or several joined by "and" and "or", for one letter."""

import sympy

from chalkproof.maths.operators import INEQUALITIES, INTERVALS
from chalkproof.maths.tree import Apply, Node, apply, is_a
from chalkproof.solving.equations.solve import solve_equation
from chalkproof.solving.errors import no_method
from chalkproof.solving.inequalities import functions, linear, signs
from chalkproof.solving.inequalities.inequality import Inequality, Method
from chalkproof.solving.regions import region_claim
from chalkproof.solving.trees import chain, maths
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

# The first method that applies is used; the critical values serve for all the rest.
METHODS: tuple[Method, ...] = (
    linear.linear,
    functions.isolate_function,
    functions.modulus,
    functions.square_root,
    functions.exponential,
    functions.logarithmic,
)

_IN_TURN = Reason("Solve each in turn", "分别求解")
_OVERLAP = Reason(
    "Take the values that satisfy them all",
    "取公共部分",
    Words("Mark each solution on one number line and look for the overlap.", "把各解集画在同一条数轴上，找公共部分。"),
    key=True,
)
_TOGETHER = Reason("Take the values that satisfy either", "取并集", key=True)


def solve_inequality(claim: Node, unknown: str, working: Working, within: sympy.Set = sympy.Reals) -> sympy.Set:
    """Write the working that follows the claim. A periodic one is solved only `within` a bounded set."""
    if is_a(claim, "and", "or"):
        return _compound(claim, unknown, working, within)
    if is_a(claim, "in") and is_a(claim.arguments[1], *INTERVALS):
        member, (start, end) = claim.arguments[0], claim.arguments[1].arguments
        left, right = ("less" if is_open else "less_equal" for is_open in INTERVALS[claim.arguments[1].operator])
        links = [(start, apply(left, start, member)), (end, apply(right, member, end))]
        bounds = chain(*(link for bound, link in links if working.value(bound).is_finite))
        return solve_inequality(bounds, unknown, working, within)
    if is_a(claim, "equal") and not (found := solve_equation(claim, unknown, working, within=within)).families:
        return sympy.FiniteSet(*found.values) if found.region is None else found.region
    if not is_a(claim, *INEQUALITIES, "not_equal"):
        raise no_method(maths(claim))
    inequality = Inequality(claim, unknown, working, solve_inequality, within)
    for method in METHODS:
        if (region := method(inequality)) is not None:
            return region
    return signs.by_critical_values(inequality)


def _compound(claim: Apply, unknown: str, working: Working, within: sympy.Set) -> sympy.Set:
    is_both = claim.operator == "and"
    region = linear.double(claim, unknown, working) if is_both else None
    if region is None:
        regions = []
        for part in claim.arguments:
            view = working if is_both else working.in_case(part, claim.arguments)
            start = len(view.lines)
            view.state(part, _IN_TURN)
            opened = len(view.lines)
            regions.append(solve_inequality(part, unknown, view, within))
            if len(view.lines) == opened:
                del view.lines[start:]
        region = sympy.Intersection(*regions) if is_both else sympy.Union(*regions)
    pieces = region.args if isinstance(region, sympy.Union) else (region,)
    if not all(piece.is_Interval or piece.is_FiniteSet or piece == sympy.EmptySet for piece in pieces):
        raise no_method(maths(claim))
    solved = region_claim(unknown, region, working.style)
    if solved != claim:
        working.state(solved, _OVERLAP if is_both else _TOGETHER, lead="therefore")
    return region
