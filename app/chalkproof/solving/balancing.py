"""Doing the same to both sides: the moves that equations and inequalities share."""

import math
from typing import NamedTuple

import sympy

from chalkproof.maths.claims import TURNED
from chalkproof.maths.tree import ONE, ZERO, Apply, Node, apply, is_a, joined
from chalkproof.solving.errors import unsolved
from chalkproof.solving.masking import Mask
from chalkproof.solving.printing import ordered_terms
from chalkproof.solving.rewriting.polynomials import COLLECT, EXPAND
from chalkproof.solving.trees import (
    add,
    as_fraction,
    base_and_exponent,
    factors_of,
    has,
    maths,
    multiply,
    negate,
    signed,
    terms_of,
)
from chalkproof.solving.values import factored, sign_of, simplest
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_CLEAR = Reason(
    "Multiply both sides by {} to clear the fractions",
    "去分母，两边同乘 {}",
    Words("Multiply every term, including those that are not fractions.", "每一项都要乘，不要漏乘不含分母的项。"),
    key=True,
)
_SWAP = Reason("Swap the sides", "交换两边")
_MOVE = Reason(
    "Take the terms in {} to one side and the rest to the other",
    "移项，含 {} 的项移到一边",
    Words("A term changes its sign when it changes sides.", "移项要变号。"),
    key=True,
)
_ALL_TO_LEFT = Reason("Take every term to one side", "移项，使右边为 0", key=True)
_FACTOR_OUT = Reason("Take out {} as a factor", "提取 {}", key=True)
_DIVIDE = Reason("Divide both sides by {}", "两边同除以 {}")
_MULTIPLY = Reason("Multiply both sides by {}", "两边同乘 {}")
_TURN = Words(
    "Multiplying or dividing by a negative number reverses an inequality.", "两边同乘或同除以负数，不等号要改变方向。"
)
_DIVIDE_AND_TURN = Reason(
    "Divide both sides by {} and reverse the sign", "两边同除以 {}，不等号改变方向", _TURN, key=True
)
_MULTIPLY_AND_TURN = Reason(
    "Multiply both sides by {} and reverse the sign", "两边同乘 {}，不等号改变方向", _TURN, key=True
)


class _Term(NamedTuple):
    """A term as a number, times the brackets and letters above the line, over what is below it."""

    coefficient: sympy.Expr
    above: list[Node]
    below: sympy.Expr


class Balance:
    """A relation that is being rearranged. Each move writes its line, if it changes anything."""

    def __init__(self, relation: Apply, mask: Mask, working: Working) -> None:
        self.relation, self._mask, self._working = relation, mask, working

    @property
    def gap(self) -> sympy.Expr:
        """The left side less the right, expanded."""
        left, right = self.relation.arguments
        return sympy.expand(self._mask.value(left) - self._mask.value(right))

    def write(self, left: Node, right: Node, reason: Reason, *, turn: bool = False) -> None:
        after = apply(TURNED[self.relation.operator] if turn else self.relation.operator, left, right)
        self._working.restate(self.relation, after, reason)
        self.relation = after

    def clear_fractions(self) -> None:
        """Multiply by the lowest common denominator. With letters below the line this suits equations only."""
        sides = [[self._split(term) for term in terms_of(side)] for side in self.relation.arguments]
        terms = [term for side in sides for term in side]
        letters = sympy.lcm_list([sympy.expand(term.below) for term in terms])
        common = math.lcm(
            *((term.coefficient * sympy.cancel(letters / term.below)).as_content_primitive()[0].q for term in terms)
        )
        multiplier = factored(common * letters)
        if multiplier == 1 or (self.relation.operator != "equal" and not letters.is_Integer):
            return
        left, right = (joined("add", [self._scaled(term, multiplier) for term in side]) for side in sides)
        self.write(left, right, _CLEAR.about(self._mask.tree(multiplier)))

    def expand(self) -> None:
        has_brackets = any(
            is_a(base_and_exponent(factor)[0], "add")
            for side in self.relation.arguments
            for term in terms_of(side)
            for factor in factors_of(signed(term)[1])
        )
        left, right = (add(*map(self._opened, terms_of(side))) for side in self.relation.arguments)
        self.write(left, right, EXPAND if has_brackets else Reason("Simplify each term", "化简各项"))

    def isolate(self, subject: Node) -> sympy.Expr:
        """Make a letter or a hidden part the subject of a relation that is linear in it. Gives its last coefficient."""
        letter = self._mask.value(subject)
        left, right = self.relation.arguments
        if not self._mask.value(left).has(letter) and self._mask.value(right).has(letter):
            self.write(right, left, _SWAP, turn=True)
        self.expand()
        left, right = self.relation.arguments
        moved = [(term, False) for term in terms_of(left)] + [(term, True) for term in terms_of(right)]
        wanted = [negate(term) if on_right else term for term, on_right in moved if self._mask.value(term).has(letter)]
        rest = [
            (on_right, term if on_right else negate(term))
            for term, on_right in moved
            if not self._mask.value(term).has(letter)
        ]
        self.write(
            add(*wanted), add(*(term for _, term in sorted(rest, key=lambda pair: not pair[0]))), _MOVE.about(subject)
        )
        coefficient, constant = self.gap.coeff(letter), -self.gap.coeff(letter, 0)
        tree = self._mask.tree
        if coefficient.is_Add:
            self.write(multiply(tree(coefficient), subject), tree(constant), _FACTOR_OUT.about(subject))
        else:
            self.write(tree(coefficient * letter), tree(constant), COLLECT)
        if coefficient != 0:
            self.divide(coefficient, subject, tree(simplest(constant / coefficient)))
        return coefficient

    def standard_form(self) -> None:
        """Bring a polynomial relation to the form p(x) = 0, with whole coprime coefficients and a positive lead."""
        if not self._working.style.decimals:
            self.clear_fractions()
        self.expand()
        self.write(self._mask.tree(self.gap), ZERO, COLLECT if self.relation.arguments[1] == ZERO else _ALL_TO_LEFT)
        gap = self.gap
        content = gap.as_content_primitive()[0]
        divisor = -content if ordered_terms(gap)[0].could_extract_minus_sign() else content
        self.divide(divisor, self._mask.tree(sympy.expand(gap / divisor)), ZERO)

    def divide(self, divisor: sympy.Expr, left: Node, right: Node) -> None:
        """Write the sides that result from dividing by a number, or by letters that are taken not to be zero."""
        shown = self._mask.tree(divisor)
        sign = sign_of(divisor)
        if sign is None and self.relation.operator not in ("equal", "not_equal"):
            raise unsolved(f"The answer depends on the sign of {maths(shown)}.", f"答案取决于 {maths(shown)} 的符号。")
        if sign is None and (top := sympy.numer(sympy.together(divisor))).free_symbols:
            self._working.assume(apply("not_equal", self._mask.tree(top), ZERO))
        turn = sign == -1 and self.relation.operator not in ("equal", "not_equal")
        if is_a(signed(shown)[1], "divide") or divisor == -1:
            reason = (_MULTIPLY_AND_TURN if turn else _MULTIPLY).about(self._mask.tree(1 / divisor))
        else:
            reason = (_DIVIDE_AND_TURN if turn else _DIVIDE).about(shown)
        self.write(left, right, reason, turn=turn)

    def _split(self, node: Node) -> _Term:
        negative, size = signed(node)
        coefficient, above, below = sympy.Integer(-1 if negative else 1), list[Node](), sympy.S.One
        for factor in factors_of(size):
            if is_a(factor, "divide"):
                inner = self._split(factor.arguments[0])
                top, bottom = sympy.fraction(sympy.together(self._mask.value(factor.arguments[1])))
                coefficient, below = coefficient * inner.coefficient, below * inner.below * top
                above += [*inner.above, self._mask.tree(bottom)]
            elif as_fraction(factor) is not None:
                coefficient *= self._mask.value(factor)
            else:
                top, bottom = sympy.fraction(sympy.together(self._mask.value(factor)))
                above.append(self._mask.tree(sympy.expand(top)) if bottom.free_symbols else factor)
                below *= bottom if bottom.free_symbols else 1
        return _Term(coefficient, [factor for factor in above if factor != ONE], below)

    def _scaled(self, term: _Term, multiplier: sympy.Expr) -> Node:
        factor = term.coefficient * factored(sympy.cancel(multiplier / term.below))
        brackets = [part for part in term.above if is_a(base_and_exponent(part)[0], "add")]
        singles = sympy.Mul(*(self._mask.value(part) for part in term.above if part not in brackets))
        return ZERO if factor == 0 else multiply(self._mask.tree(factored(factor * singles)), *brackets)

    def _opened(self, term: Node) -> Node:
        """The term multiplied out, in the order in which it is written."""
        negative, size = signed(term)
        brackets = [factor for factor in factors_of(size) if is_a(factor, "add")]
        if len(brackets) != 1:
            return add(*map(self._mask.tree, ordered_terms(sympy.expand(self._mask.value(term)))))
        outside = sympy.Mul(*(self._mask.value(factor) for factor in factors_of(size) if factor not in brackets))
        products = (self._mask.value(inner) * (-outside if negative else outside) for inner in terms_of(brackets[0]))
        return add(*(self._mask.tree(part) for product in products for part in ordered_terms(sympy.expand(product))))


def is_hidden_from(node: Node, unknown: str) -> bool:
    """Whether the node holds the unknown inside something other than sums, products, quotients and whole powers."""
    if not isinstance(node, Apply) or not has(node, unknown):
        return False
    if node.operator == "power":
        exponent = as_fraction(node.arguments[1])
        return exponent is None or exponent.denominator > 1
    return node.operator not in (*TURNED, "add", "negate", "multiply", "divide", "percent", "degrees")


def mask_for(relation: Node, unknown: str, working: Working) -> Mask:
    return Mask(relation, lambda part: is_hidden_from(part, unknown), working)
