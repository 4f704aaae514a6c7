"""The range of a parameter in a fractional equation, less the values at which the root makes a denominator 0."""

from dataclasses import replace

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.domain import restrictions
from chalkproof.maths.tree import Symbol, children, is_a, symbols
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.trees import minus
from chalkproof.solving.working import Reason

_CLEARED = Reason("Clear the fractions; no denominator may be 0", "去分母，并注意分母不能为 0", key=True)


def clear_fractions(part: Part) -> Part:
    equations = [given for given in part.conditions if is_a(given, "equal")]
    asked = children(part.targets[0]) if len(part.targets) == 1 and is_a(part.targets[0], "range") else ()
    if len(equations) != 1 or not asked or not isinstance(asked[0], Symbol) or len(symbols(*part.conditions)) != 2:
        return part
    working, needs = part.working, restrictions(equations[0])
    if not needs or not all(is_a(need, "not_equal") for need in needs):
        return part
    top = sympy.expand(sympy.numer(sympy.cancel(working.value(minus(*children(equations[0]))))))
    if not top.is_polynomial() or asked[0].name not in symbols(working.tree(top)):
        return part
    without, with_it = top.as_independent(working.value(asked[0]), as_Add=True)
    cleared = equal(working.tree(with_it), working.tree(-without))
    working.state(every(cleared, *needs), _CLEARED, lead="therefore")
    return replace(part, conditions=(cleared, *needs, *(given for given in part.conditions if given not in equations)))
