"""Rounding an exact answer, when the question asks for it."""

from dataclasses import replace
from fractions import Fraction

import sympy

from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import apply, contains, flatten, joined, number
from chalkproof.solving.printing import decimal
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import maths, with_sign
from chalkproof.solving.values import is_real
from chalkproof.solving.working import Reason
from chalkproof.system.language import Words

_ONLY_AT_THE_END = Words("Round once, at the end; a 5 rounds away from zero.", "只在最后一步四舍五入。")
_PLACES = Reason("Round to {} decimal places", "保留 {} 位小数", _ONLY_AT_THE_END, key=True)
_FIGURES = Reason("Round to {} significant figures", "保留 {} 位有效数字", _ONLY_AT_THE_END, key=True)
_MOST_DIGITS = 100


def rounded(result: Result, part: Part) -> Result:
    places, figures = part.demand("decimal_places"), part.demand("significant_figures")
    count = figures if places is None else places
    if (
        count is None
        or count > _MOST_DIGITS
        or not result.values
        or not all(v.is_number and is_real(v) for v in result.values)
    ):
        return result
    in_degrees = is_angle(result, part)
    trees, values = [], []
    written = flatten(result.tree, "list")
    exact = written if len(written) == len(result.values) else tuple(map(part.working.tree, result.values))
    for value, shown in zip(result.values, exact, strict=True):
        size = value * 180 / sympy.pi if in_degrees else value
        kept = (
            count
            if places is not None or size == 0
            else count - 1 - int(sympy.floor(sympy.log(abs(size), 10).evalf(50) + 1e-40))
        )
        whole = int(sympy.floor(abs(size) * sympy.Integer(10) ** kept + sympy.S.Half))
        if places is None and len(str(whole)) > count:
            whole, kept = whole // 10, kept - 1
        tree = decimal(Fraction(whole) / Fraction(10) ** kept, max(kept, 0))
        tree = apply("degrees", tree) if in_degrees else tree
        trees.append(with_sign(bool(size < 0) and whole > 0, tree))
        values.append(part.working.value(trees[-1]))
        line = maths(apply("approximately", shown, trees[-1]))
        if values[-1] != value:
            part.working.say(Words(line, line), (_FIGURES if places is None else _PLACES).about(number(count)))
    return replace(result, tree=joined("list", trees), values=tuple(values))


def is_angle(result: Result, part: Part) -> bool:
    """Whether the result is an angle that is to be given in degrees."""
    inverse = contains(result.tree, "arcsin", "arccos", "arctan") and part.working.style.degrees
    return inverse or (contains(result.tree, "degrees") and not contains(result.tree, *TRIGONOMETRIC))
