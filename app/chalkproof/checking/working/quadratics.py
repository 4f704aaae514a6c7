"""The lines on the way to the quadratic formula: the coefficients a, b and c, and the discriminant."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from chalkproof.checking.algebra import evidence
from chalkproof.checking.working.comparing import is_false
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, Ruling, wrong
from chalkproof.checking.working.formulas import Formula, links_of, sides_of
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.tree import Node, Symbol, apply, difference, flatten, is_a, number, symbols
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_NAMES_THE_DISCRIMINANT = re.compile(r"(?:[ΔD∆△]|\\Delta|b(?:²|\^2|\^\{2\}) ?[-−] ?4ac) ?=")
# The first three fix a quadratic, and the others show whether it is one.
_POINTS = (-1, 0, 1, 2, 7, -13)


class _Quadratic(NamedTuple):
    letter: str
    a: Fraction
    b: Fraction
    c: Fraction

    @property
    def discriminant(self) -> Fraction:
        return self.b**2 - 4 * self.a * self.c

    @property
    def scales(self) -> set[Fraction]:
        """What a pupil may multiply it by without saying so."""
        cleared = math.lcm(*(each.denominator for each in (self.a, self.b, self.c)))
        common = math.gcd(*(int(each * cleared) for each in (self.a, self.b, self.c)))
        return {Fraction(1), 1 / self.a, Fraction(cleared), Fraction(cleared, common), Fraction(10), Fraction(1, 2)}

    def with_discriminant(self, value: Node) -> Node:
        """The equation that the formula then solves."""
        slope = apply("add", apply("multiply", number(2 * self.a), Symbol(self.letter)), number(self.b))
        return apply("equal", apply("power", slope, number(2)), value)


class Quadratics:
    """Such a line may be about any quadratic written so far. It is wrong only if the latest equation is one."""

    def __init__(self, givens: Sequence[Node]) -> None:
        self._is_in_use = bool(givens) and not set(symbols(*givens)) & {*"abcD"}
        self._written = [found for given in givens if (found := _quadratic_in(given))]
        self._is_current = bool(self._written) and len(givens) == 1
        self._has_slipped = False

    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        if not (self._is_in_use and self._written):
            return UNCHECKED
        if value := _discriminant_in(formula):
            due = {each.discriminant * scale**2 for each in self._written for scale in each.scales}
            if not all(is_false(apply("equal", number(each), value), {}) for each in due):
                return FOLLOWS
            shown = evidence.maths(value)
            words = Words(f"The equation's discriminant is not {shown}.", f"方程的判别式不等于 {shown}。")
        # Without the discriminant, they may be those of a(x + b)² + c.
        elif (stated := _coefficients_in(formula)) and any(map(_discriminant_in, later)):
            a, b, c = stated
            if any(each.a * b == each.b * a and each.a * c == each.c * a for each in self._written):
                return FOLLOWS
            words = Words(
                "These are not the coefficients of the equation, written as $ax^2 + bx + c = 0$.",
                "把方程化为 $ax^2 + bx + c = 0$ 后，系数不是这些。",
            )
        else:
            return UNCHECKED
        return wrong(words) if self._is_current and not (self._has_slipped or formula.is_tentative) else UNCHECKED

    def take(self, formula: Formula, ruling: Ruling) -> Node | None:
        """After a slip here, gives the equation that the pupil is now solving."""
        if not self._is_in_use:
            return None
        value, stated = _discriminant_in(formula), _coefficients_in(formula)
        if stated and self._written and ruling.outcome != "skipped":
            self._written.append(_Quadratic(self._written[-1].letter, *stated))
            value = number(self._written[-1].discriminant)
        elif not value and is_a(formula.node, "equal") and not any(isinstance(s, Symbol) for s in formula.sides):
            found = _quadratic_in(formula.node)
            self._written += [found] if found else []
            self._is_current = bool(found) if symbols(formula.node) else self._is_current
        if not (value and self._is_current and ruling.outcome == "failed"):
            return None
        self._has_slipped = not stated
        return self._written[-1].with_discriminant(value)


def _discriminant_in(formula: Formula) -> Node | None:
    links = links_of(formula.node) if _NAMES_THE_DISCRIMINANT.match(formula.source) else []
    return value if links and not symbols(value := links[-1].arguments[1]) else None


def _coefficients_in(formula: Formula) -> tuple[Fraction, Fraction, Fraction] | None:
    items = [sides_of(item) for item in flatten(formula.node, "list")]
    if [sides[0] for sides in items] == [*map(Symbol, "abc")]:
        with suppress(ChalkproofError):
            match [evaluate(sides[-1]) for sides in items]:
                case [Fraction() as a, Fraction() as b, Fraction() as c] if a:
                    return a, b, c
    return None


def _quadratic_in(equation: Node) -> _Quadratic | None:
    if not is_a(equation, "equal") or len(letters := symbols(equation)) != 1:
        return None
    with suppress(ChalkproofError):
        values = [evaluate(difference(*equation.arguments), {letters[0]: Fraction(x)}) for x in _POINTS]
        exact = [value for value in values if isinstance(value, Fraction)]
        if len(exact) == len(values):
            below, c, above = exact[:3]
            a, b = (above + below) / 2 - c, (above - below) / 2
            if a and exact == [a * x**2 + b * x + c for x in _POINTS]:
                return _Quadratic(letters[0], a, b, c)
    return None
