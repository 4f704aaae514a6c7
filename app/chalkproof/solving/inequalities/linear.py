"""Linear inequalities, single and double."""

import sympy

from chalkproof.maths.claims import TURNED
from chalkproof.maths.operators import INEQUALITIES
from chalkproof.maths.tree import Node, Symbol, apply, children, is_a
from chalkproof.solving.domain import meets
from chalkproof.solving.equations.polynomial import needs_clearing
from chalkproof.solving.equations.solve import equation_of
from chalkproof.solving.errors import no_method
from chalkproof.solving.inequalities.inequality import Inequality
from chalkproof.solving.trees import chain, maths
from chalkproof.solving.values import sign_of
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_ALWAYS = Reason("This is true for every value", "此式恒成立")
_NEVER = Reason("This is never true", "此式不可能成立")
_ALL_PARTS = Words("Whatever is done to the middle is done to both ends.", "对中间做什么运算，两端也要做同样的运算。")
_ADD = Reason("Add {} to all three parts", "三部分同加 {}", _ALL_PARTS, key=True)
_SUBTRACT = Reason("Subtract {} from all three parts", "三部分同减 {}", _ALL_PARTS, key=True)
_MULTIPLY = Reason("Multiply all three parts by {}", "三部分同乘 {}", _ALL_PARTS)
_DIVIDE = Reason("Divide all three parts by {}", "三部分同除以 {}", _ALL_PARTS)
_DIVIDE_AND_TURN = Reason(
    "Divide all three parts by {} and reverse the signs", "三部分同除以 {}，不等号改变方向", key=True
)
_EXPAND = Reason("Simplify the middle", "化简中间部分")


def linear(inequality: Inequality) -> sympy.Set | None:
    if inequality.sides.degree not in (0, 1):
        return None
    balance = inequality.sides.balance()
    if not inequality.working.style.decimals and needs_clearing(inequality.node, inequality.unknown):
        balance.clear_fractions()
    if balance.isolate(Symbol(inequality.unknown)) != 0:
        return ray(balance.relation.operator, inequality.working.value(balance.relation.arguments[1]))
    if (sign := sign_of(balance.gap)) is None:
        raise no_method(maths(inequality.node))
    if meets(sign, balance.relation.operator):
        return inequality.conclude(sympy.Reals, _ALWAYS)
    return inequality.conclude(sympy.EmptySet, _NEVER)


def ray(relation: str, end: sympy.Expr) -> sympy.Set:
    """The numbers that stand in the relation to `end`."""
    is_open = not meets(0, relation)
    below = [sympy.Interval(-sympy.oo, end, True, is_open)] if meets(-1, relation) else []
    above = [sympy.Interval(end, sympy.oo, is_open, True)] if meets(1, relation) else []
    return sympy.Union(*below, *above)


def double(claim: Node, unknown: str, working: Working) -> sympy.Set | None:
    """a < bx + c < d, with all three parts worked on at once."""
    links = [link for link in children(claim) if is_a(link, *INEQUALITIES)]
    if len(links) != 2 or len(children(claim)) != 2 or links[0].arguments[1] != links[1].arguments[0]:
        return None
    parts = [working.value(part) for part in (*links[0].arguments, links[1].arguments[1])]
    sides = equation_of(links[0], unknown, working)
    if sides.degree != 1 or not all(part.is_number for part in parts[::2]) or parts[1].free_symbols != {sides.letter}:
        return None
    relations, written = [link.operator for link in links], claim

    def write(new: list[sympy.Expr], reason: Reason) -> None:
        nonlocal written
        parts[:] = map(sympy.expand, new)
        first, middle, last = map(working.tree, parts)
        line = chain(apply(relations[0], first, middle), apply(relations[1], middle, last))
        working.restate(written, line, reason)
        written = line

    bottom = sympy.S.One if working.style.decimals else sympy.Integer(parts[1].as_content_primitive()[0].q)
    write([part * bottom for part in parts], _EXPAND if bottom == 1 else _MULTIPLY.about(working.tree(bottom)))
    constant, slope = parts[1].coeff(sides.letter, 0), parts[1].coeff(sides.letter)
    write([part - constant for part in parts], (_SUBTRACT if constant > 0 else _ADD).about(working.tree(abs(constant))))
    if slope < 0:
        relations[:] = [TURNED[relation] for relation in relations]
    write([part / slope for part in parts], (_DIVIDE_AND_TURN if slope < 0 else _DIVIDE).about(working.tree(slope)))
    return ray(TURNED[relations[0]], parts[0]) & ray(relations[1], parts[2])
