"""Sums and products with a general term."""

from collections.abc import Callable
from dataclasses import replace

import sympy

from chalkproof.maths.claims import equal
from chalkproof.maths.symbolic import symbol
from chalkproof.maths.tree import ONE, Apply, Node, Symbol, apply, contains, number, substitute, symbols, walk
from chalkproof.solving.errors import UnsolvedError, unsolved
from chalkproof.solving.tasks.part import Part
from chalkproof.solving.topics.operators import working_out
from chalkproof.solving.trees import add, divide, maths, minus, multiply, power, times
from chalkproof.solving.values import simplest
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_WRITE_OUT = Reason("Write out the terms", "逐项写出", key=True)
_ARITHMETIC = Reason("Sum of an arithmetic series", "等差数列求和公式", key=True)
_GEOMETRIC = Reason(
    "Sum of a geometric series",
    "等比数列求和公式",
    Words("The formula needs a ratio other than 1.", "使用公式前须确认公比不为 1。"),
    key=True,
)
_TO_INFINITY = Reason("Sum to infinity, as the ratio lies between -1 and 1", "无穷递缩等比数列求和公式", key=True)
_SPLIT = Reason("Split into partial fractions", "裂项", key=True)
_TELESCOPE = Reason("Neighbouring terms cancel", "相消求和", key=True)
_POWER_SUMS = Reason("Use the sums of the powers of the natural numbers", "自然数幂和公式", key=True)
_SHIFT = Reason("Multiply by the ratio and subtract", "错位相减法", key=True)
_APART = Reason("Sum each part on its own", "分组求和", key=True)
_ADD_UP = Reason("Add the terms one by one", "逐项相加", key=True)
_CANCEL = Reason("Multiply, cancelling between neighbouring factors", "累乘并约分", key=True)
_FEW = 6
_MOST_TERMS = 5000


class _Series:
    def __init__(self, node: Apply, working: Working) -> None:
        self.node, self.working = node, working
        body, counter, first, last = node.arguments
        self.counter = sympy.Symbol(symbols(counter)[0], integer=True, positive=True)
        self.term = working.value(body).xreplace({symbol(self.counter.name): self.counter})
        self.first, self.last = working.value(first), working.value(last)
        self.count = self.last - self.first + 1
        if not self.first.is_Integer or (self.count.is_number and not self.count.is_extended_positive):
            raise self.refusal()

    def at(self, position: sympy.Expr) -> sympy.Expr:
        return simplest(self.term.subs(self.counter, position))

    def refusal(self) -> UnsolvedError:
        shown = maths(self.node)
        return unsolved(f"No finite value was found for {shown}.", f"未能求出 {shown} 的有限值。")

    def tree(self, value: sympy.Expr) -> Node:
        if value.has(sympy.Sum, sympy.Product, sympy.oo, -sympy.oo, sympy.zoo, sympy.nan, sympy.Piecewise):
            raise self.refusal()
        return self.working.tree(sympy.factor(value) if value.is_rational_function() and value.free_symbols else value)

    def equals(self, node: Node, reason: Reason) -> Node:
        self.working.state(equal(self.node, node), reason)
        return node


def _written_out(series: _Series) -> Node | None:
    if not series.count.is_Integer or series.count > _FEW:
        return None
    body, counter = series.node.arguments[:2]
    terms = (substitute(body, {symbols(counter)[0]: number(at)}) for at in range(series.first, series.last + 1))
    return series.equals((add if series.node.operator == "sum" else times)(*terms), _WRITE_OUT)


def _polynomial(series: _Series) -> Node | None:
    if not series.term.is_polynomial(series.counter):
        return None
    if series.last == sympy.oo:
        raise series.refusal()
    if sympy.degree(series.term, series.counter) > 1:
        total = sympy.summation(series.term, (series.counter, series.first, series.last))
        return series.equals(series.tree(total), _POWER_SUMS)
    ends = add(series.tree(series.at(series.first)), series.tree(series.at(series.last)))
    return series.equals(divide(times(series.tree(series.count), ends), number(2)), _ARITHMETIC)


def _ratio(term: sympy.Expr, counter: sympy.Symbol) -> sympy.Expr:
    return sympy.cancel(sympy.powsimp(sympy.expand_power_exp(term.subs(counter, counter + 1) / term)))


def _geometric(series: _Series) -> Node | None:
    ratio = _ratio(series.term, series.counter)
    if ratio.has(series.counter):
        return None
    if not ratio.is_number and series.last == sympy.oo:
        series.working.assume(apply("less", apply("abs", series.tree(ratio)), ONE))
    elif not ratio.is_number or ratio == 1 or (series.last == sympy.oo and abs(ratio) >= 1):
        raise series.refusal()
    first, common = series.tree(series.at(series.first)), series.tree(ratio)
    if series.last == sympy.oo:
        return series.equals(divide(first, minus(ONE, common)), _TO_INFINITY)
    top = multiply(first, minus(ONE, power(common, series.tree(series.count))))
    return series.equals(divide(top, minus(ONE, common)), _GEOMETRIC)


def _telescoping(series: _Series) -> Node | None:
    counter = series.counter
    if not series.term.is_rational_function(counter) or series.term.free_symbols != {counter}:
        return None
    poles = sympy.roots(sympy.denom(sympy.together(series.term)), counter, filter="Z")
    if any(pole >= series.first and not (series.last - pole).is_extended_negative for pole in poles):
        raise series.refusal()
    closed = sympy.concrete.gosper.gosper_term(series.term, counter)
    if closed is None:
        return None
    # The term is the difference of neighbouring values of this.
    before = sympy.apart(sympy.cancel(closed * series.term), counter)
    parts = sympy.Add.make_args(sympy.apart(series.term, counter))
    series.working.state(equal(series.node.arguments[0], add(*map(series.working.tree, parts))), _SPLIT)
    end = sympy.limit(before, counter, sympy.oo) if series.last == sympy.oo else before.subs(counter, series.last + 1)
    start = before.subs(counter, series.first)
    return series.equals(minus(series.tree(-start), series.tree(-end)) if end else series.tree(-start), _TELESCOPE)


def _in_parts(series: _Series) -> Node | None:
    parts = sympy.Add.make_args(series.term)
    if len(parts) == 1 or not any(power.exp.has(series.counter) for power in series.term.atoms(sympy.Pow)):
        return None
    sums = [Apply("sum", (series.working.tree(part), *series.node.arguments[1:])) for part in parts]
    series.equals(add(*sums), _APART)
    return add(*(work_out(each, series.working) for each in sums))


def _shifted(series: _Series) -> Node | None:
    """A polynomial times a power: the sum is Q(k) rᵏ between the ends, for a polynomial Q."""
    ratio = sympy.limit(_ratio(series.term, series.counter), series.counter, sympy.oo) if _has_power(series) else None
    if ratio is None or not ratio.is_Rational or ratio in (0, 1) or (series.last == sympy.oo and abs(ratio) >= 1):
        return None
    closed = sympy.concrete.gosper.gosper_term(series.term, series.counter)
    if closed is None:
        return None
    before = sympy.cancel(closed * series.term / ratio**series.counter)
    before = sympy.cancel(sympy.powsimp(sympy.expand(before))) * ratio**series.counter
    end = 0 if series.last == sympy.oo else before.subs(series.counter, series.last + 1)
    return series.equals(series.tree(end - before.subs(series.counter, series.first)), _SHIFT)


def _has_power(series: _Series) -> bool:
    powers = [power for power in series.term.atoms(sympy.Pow) if power.exp.has(series.counter)]
    return bool(powers) and series.term.xreplace(dict.fromkeys(powers, 1)).is_polynomial(series.counter)


def _one_by_one(series: _Series) -> Node | None:
    if not series.count.is_Integer or series.count > _MOST_TERMS:
        return None
    terms = [series.term.xreplace({series.counter: sympy.Integer(at)}) for at in range(series.first, series.last + 1)]
    if series.node.operator == "product":
        total = sympy.Mul(*terms)
        return series.equals(series.tree(simplest(sympy.cancel(total) if total.has(sympy.log) else total)), _CANCEL)
    are_surds = any(not power.exp.is_integer and power.exp.is_Rational for power in series.term.atoms(sympy.Pow))
    total = simplest(sympy.Add(*(map(sympy.radsimp, terms) if are_surds else terms)))
    return series.equals(series.tree(total), _TELESCOPE if are_surds else _ADD_UP)


def _known_sum(series: _Series) -> Node:
    total = sympy.summation(series.term, (series.counter, series.first, series.last))
    return series.equals(series.tree(simplest(total)), Reason("Use a known series", "利用已知级数的和", key=True))


def _product(series: _Series) -> Node:
    end = sympy.Dummy(integer=True, positive=True) if series.last == sympy.oo else series.last
    counter, (top, bottom) = series.counter, sympy.fraction(sympy.factor(series.term))
    total, below = sympy.S.One, list(sympy.Mul.make_args(bottom))
    for factor in sympy.Mul.make_args(top):
        # A factor cancels against one below the line that is the same a few places on.
        pairs = ((other, gap) for other in below for gap in range(-9, 10))
        other, gap = next(
            ((o, g) for o, g in pairs if sympy.expand(factor.subs(counter, counter + g) - o) == 0), (1, None)
        )
        if gap is None:
            total *= sympy.product(factor, (counter, series.first, end))
            continue
        below.remove(other)
        for at in range(min(gap, 0), max(gap, 0)):
            total *= (factor.subs(counter, series.first + at) / factor.subs(counter, end + 1 + at)) ** sympy.sign(gap)
    total /= sympy.product(sympy.Mul(*below), (counter, series.first, end))
    total = sympy.limit(total, end, sympy.oo) if series.last == sympy.oo else sympy.powsimp(total)
    return series.equals(series.tree(total), _CANCEL)


_Way = Callable[[_Series], Node | None]
_SUMS: tuple[_Way, ...] = (_written_out, _polynomial, _geometric, _telescoping, _in_parts, _shifted, _one_by_one)
_PRODUCTS: tuple[_Way, ...] = (_written_out, _one_by_one)


def work_out(node: Apply, working: Working) -> Node:
    counted = symbols(node.arguments[1])[0]
    if contains(node, "index", "call") or any(
        isinstance(part, Symbol) and part.name.endswith(f"_{counted}") for part in walk(node)
    ):
        return node
    series = _Series(node, working)
    ways, last_resort = (_SUMS, _known_sum) if node.operator == "sum" else (_PRODUCTS, _product)
    return next(filter(None, (way(series) for way in ways)), None) or last_resort(series)


def work_out_series(part: Part) -> Part:
    """That a series in a given converges is a given too."""
    before = len(part.working.assumptions)
    plain = working_out({"sum": work_out, "product": work_out})(part)
    needs = part.working.assumptions[before:] if plain.conditions != part.conditions else []
    return replace(plain, conditions=(*plain.conditions, *needs))
