"""Writing a number that has been found as a fraction, a decimal, a percentage or in scientific notation."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction

from chalkproof.maths.claims import equal
from chalkproof.maths.tree import Node, Number, apply, flatten, is_a, joined, number
from chalkproof.solving.errors import unsolved
from chalkproof.solving.printing import decimal
from chalkproof.solving.tasks.part import Part, Result
from chalkproof.solving.trees import maths, signed, times, with_sign
from chalkproof.solving.working import Reason

_MOST_PLACES = 60


def in_number_form(result: Result, part: Part) -> Result:
    name = next((demand.operator for demand in part.form if is_a(demand, *_FORMS)), None)
    if name is None or not result.values or not all(value.is_Rational for value in result.values):
        return result
    write, reason = _FORMS[name]
    trees = [with_sign(value < 0, write(abs(Fraction(value.p, value.q)))) for value in result.values]
    before = flatten(result.tree, "list")
    if name == "as_decimal" and all(isinstance(signed(old)[1], Number) for old in before):
        return result
    for old, new in zip(before, trees, strict=False):
        if maths(old) != maths(new):
            part.working.state(equal(old, new), reason)
    return replace(result, tree=joined("list", trees))


def _decimal(value: Fraction) -> Node:
    """By long division, which ends or comes round to a remainder that it has met."""
    whole, rest = divmod(value.numerator, value.denominator)
    digits, seen = "", dict[int, int]()
    while rest and rest not in seen:
        if len(digits) == _MOST_PLACES:
            raise unsolved("The decimal is too long to write out.", "小数位数太多，无法写出。")
        seen[rest] = len(digits)
        digit, rest = divmod(10 * rest, value.denominator)
        digits += str(digit)
    places = f"{digits[: seen[rest]]}({digits[seen[rest] :]})" if rest else digits
    return Number(f"{whole}.{places}" if places else str(whole))


def _mixed(value: Fraction) -> Node:
    whole, rest = divmod(value.numerator, value.denominator)
    return apply("mixed", *map(number, (whole, rest, value.denominator))) if whole and rest else number(value)


def _percentage(value: Fraction) -> Node:
    size = _decimal(100 * value)
    return apply("percent", _mixed(100 * value) if isinstance(size, Number) and "(" in size.digits else size)


def _scientific(value: Fraction) -> Node:
    if not value:
        return decimal(value, 0)
    exponent = len(str(value.numerator)) - len(str(value.denominator))
    exponent -= value < Fraction(10) ** exponent
    return times(_decimal(value / Fraction(10) ** exponent), apply("power", number(10), number(exponent)))


_FORMS: Mapping[str, tuple[Callable[[Fraction], Node], Reason]] = {
    "as_fraction": (number, Reason("Write as a fraction in its lowest terms", "化为最简分数", key=True)),
    "as_decimal": (_decimal, Reason("Divide the numerator by the denominator", "用分子除以分母，化为小数", key=True)),
    "as_mixed_number": (_mixed, Reason("Take out the whole part", "化为带分数", key=True)),
    "as_percentage": (_percentage, Reason("Multiply by 100 to get the percentage", "化为百分数", key=True)),
    "scientific_notation": (
        _scientific,
        Reason("Put the point after the first digit, and count its moves", "小数点移到第一个非零数字后", key=True),
    ),
}
