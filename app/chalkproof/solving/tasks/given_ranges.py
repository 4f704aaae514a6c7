"""Simplifying with what the conditions say about the letters, such as |a - 1| for a > 1."""

from dataclasses import replace

import sympy

from chalkproof.maths.claims import every
from chalkproof.maths.operators import NUMBER_SETS
from chalkproof.maths.tree import ZERO, Node, apply, children, contains, is_a, replaced, symbols
from chalkproof.solving.errors import UnsolvedError
from chalkproof.solving.inequalities.solve import solve_inequality
from chalkproof.solving.rewriting.simplify import simplify
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.working import Reason, Stage

_BY_SIGN = Reason(
    "Remove each modulus, using the sign that the conditions give", "根据条件判断符号，去绝对值", key=True
)


def simplify_in_range(target: Node, part: Part) -> Node:
    working = replace(part.working, signs=part.signs())
    node = simplify(target, working)
    opened = replaced(node, lambda inner: _without_modulus(inner, part))
    if opened == node:
        return node
    working.rewrite(target, [Stage(opened, _BY_SIGN)])
    return simplify(opened, working, target=target)


def _without_modulus(node: Node, part: Part) -> Node | None:
    letters = symbols(node) if is_a(node, "abs") else ()
    bounds = [given for given in part.conditions if symbols(given) == letters and not contains(given, *NUMBER_SETS)]
    if len(letters) != 1 or not bounds:
        return None
    inside = children(node)[0]
    for contrary, plain in (("less", inside), ("greater", apply("negate", inside))):
        try:
            region = solve_inequality(every(*bounds, apply(contrary, inside, ZERO)), letters[0], part.working.aside())
        except UnsolvedError:
            return None  # The sign cannot be told, so the modulus stays.
        if region == sympy.EmptySet:
            return plain
    return None
