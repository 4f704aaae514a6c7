"""Roots with no closed form, found by a change of sign when the question asks only for rounded values."""

import math
from fractions import Fraction
from itertools import pairwise

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import holds, to_float
from chalkproof.maths.tree import ZERO, Node, Symbol, apply, is_a, joined, substitute, symbols
from chalkproof.solving.printing import decimal
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import maths, minus, times
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_CHANGE_OF_SIGN = Reason(
    "A change of sign shows a root; narrow it down by halving",
    "零点存在定理，用二分法缩小区间",
    Words("Work to more figures than the answer needs.", "中间过程要比结果多保留几位。"),
    key=True,
)
_SEARCH = Reason("Look for changes of sign", "寻找变号区间")
_REACH, _STEPS_A_UNIT, _HALVINGS = 50, 16, 50
_MOST_PLACES, _MOST_ROOTS = 10, 10


def approximate_roots(part: Part, unknown: str) -> Result | None:
    """The roots, cut off two places past those asked for; None where no rounding is asked or none is found."""
    places, figures = part.demand("decimal_places"), part.demand("significant_figures")
    equations = [condition for condition in part.conditions if is_a(condition, "equal")]
    if (places is None and figures is None) or len(equations) != 1 or symbols(*part.conditions) != (unknown,):
        return None
    (left, right), others = equations[0].arguments, [given for given in part.conditions if given not in equations]
    gap = left if right == ZERO else minus(left, right)
    value = part.working.value(gap)
    if is_polynomial := value.is_polynomial() and value.as_poly().domain.is_Numerical:
        found = [float(root) for root in value.as_poly().sqf_part().real_roots()]
    else:
        found = _scanned(gap, unknown)
    found = [root for root in found if all(holds(given, {unknown: Fraction(root)}) for given in others)]
    kept = [2 + (places or 0) + (figures or 0) + (_leading_zeros(root) if figures else 0) for root in found]
    if not 0 < len(found) <= _MOST_ROOTS or max(kept) > _MOST_PLACES:
        return None
    part.working.state(equal(gap, ZERO), _SEARCH)
    if not is_polynomial:
        span = f"$-{_REACH}$", f"${_REACH}$"
        part.working.say(Words("We search from {} to {}".format(*span), "在 {} 到 {} 之间寻找".format(*span)), _SEARCH)
    trees = [_located(part, gap, unknown, root, count) for root, count in zip(found, kept, strict=True)]
    return Result(Symbol(unknown), joined("list", trees), tuple(map(part.working.value, trees)))


def _leading_zeros(root: float) -> int:
    return max(0, -math.floor(math.log10(abs(root)))) if root else 0


def _located(part: Part, gap: Node, unknown: str, root: float, places: int) -> Node:
    whole = int(sympy.Rational(f"{root:.12f}") * 10**places)
    near, far = (decimal(Fraction(n, 10**places), places) for n in (whole, whole + (1 if root >= 0 else -1)))
    claim = apply("less_equal", times(*(substitute(gap, {unknown: end}) for end in (near, far))), ZERO)
    first, second = maths(near), maths(far)
    content = Words(f"There is a root between {first} and {second}", f"在 {first} 与 {second} 之间有一个根")
    part.working.say(content, _CHANGE_OF_SIGN, claim if holds(claim) else None)
    return near


def _scanned(gap: Node, unknown: str) -> list[float]:
    def at(place: float) -> float:
        try:
            return to_float(gap, {unknown: Fraction(place)})
        except (UndefinedError, OverflowError):
            return math.nan

    places = [step / _STEPS_A_UNIT + 1e-9 for step in range(-_REACH * _STEPS_A_UNIT, _REACH * _STEPS_A_UNIT)]
    roots = []
    for (low, start), (high, end) in pairwise((place, at(place)) for place in places):
        if start * end < 0:
            for _ in range(_HALVINGS):
                middle = (low + high) / 2
                low, high = (middle, high) if at(middle) * start > 0 else (low, middle)
            # The sign changes at a pole too.
            roots += [low] if abs(at(low)) < min(abs(start), abs(end)) else []
    return roots
