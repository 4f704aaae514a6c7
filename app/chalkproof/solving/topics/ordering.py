"""Putting given numbers in order of size."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.tree import Node, Symbol, apply, children, flatten, is_a, substitute, symbols
from chalkproof.solving.domain import holds
from chalkproof.solving.errors import unsolved
from chalkproof.solving.printing import decimal
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.topics.judging import judged
from chalkproof.solving.trees import chain, maths
from chalkproof.solving.values import is_real, sign_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_ESTIMATE = Reason(
    "Estimate each value",
    "估算各数的大小",
    Words("Comparing each with 0 and 1 is often enough.", "常可借助中间量 0 和 1 比较。"),
    key=True,
)
_ORDER = Reason("Put them in order", "按大小排列", key=True)
_RELATIONS = {-1: "less", 0: "equal", 1: "greater"}
_MOST_PLACES = 12


def put_in_order(part: Part) -> list[Result] | None:
    if len(part.targets) != 1 or not is_a(target := part.targets[0], "ascending", "descending", "in_order_given"):
        return None
    values = _estimated(target.arguments, _formulas(part.conditions) or {}, part.working)
    nodes = list(target.arguments)
    if target.operator != "in_order_given":
        nodes.sort(key=lambda node: values[node].evalf(50), reverse=target.operator == "descending")
    signs = ((sign_of(values[left] - values[right]) or 0, left, right) for left, right in pairwise(nodes))
    found = chain(*(apply(_RELATIONS[sign], left, right) for sign, left, right in signs))
    part.working.state(found, _ORDER, lead="therefore")
    return [Result(None, found)]


def judge_orders(part: Part) -> str | None:
    """For options that compare letters which are each given by a formula."""
    formulas = _formulas(part.conditions)
    links = [link for option in part.options.values() if option for link in flatten(option, "and")]
    if formulas is None or not all(is_a(link, "equal", *INEQUALITIES) for link in links):
        return None
    if not any(is_a(link, *INEQUALITIES) for link in links) or not set(symbols(*links)) <= set(formulas):
        return None
    sides = dict.fromkeys(side for link in links for side in children(link))
    _estimated(sorted(sides, key=maths), formulas, part.working)
    return judged(part, lambda option: bool(holds(substitute(option, formulas), {})))


def _formulas(conditions: Sequence[Node]) -> dict[str, Node] | None:
    found: dict[str, Node] = {}
    for condition in conditions:
        letter, formula = children(condition) if is_a(condition, "equal") else (condition, condition)
        if not isinstance(letter, Symbol) or letter.name in found or symbols(formula := substitute(formula, found)):
            return None
        found[letter.name] = formula
    return found


def _estimated(nodes: Sequence[Node], formulas: dict[str, Node], working: Working) -> dict[Node, sympy.Expr]:
    """The exact values, after writing each to as many places as it takes to tell them apart."""
    values = {node: working.value(substitute(node, formulas)) for node in nodes}
    if unknown := [node for node, value in values.items() if not value.is_number or not is_real(value)]:
        raise unsolved(f"{maths(*unknown)} has no known real value.", f"无法确定 {maths(*unknown)} 的实数值。")
    close = {node: Fraction(str(value.evalf(30))) for node, value in values.items()}
    different = len({round(value, _MOST_PLACES) for value in close.values()})
    places = next(
        n
        for n in range(2, _MOST_PLACES + 1)
        if len({round(v, n) for v in close.values()}) == different or n == _MOST_PLACES
    )
    for node, value in values.items():
        is_exact = value.is_Rational and (value * 10**places).is_Integer
        shown = working.tree(value) if value.is_Integer else decimal(round(close[node], places), places)
        if is_exact and not symbols(node) and not is_a(node, "divide", "power", "log"):
            continue
        line = maths(equal(node, shown) if is_exact else apply("approximately", node, shown))
        working.say(Words(line, line), _ESTIMATE)
    return values
