"""Noun phrases that build a term from others: "the square of the sum of a and b", "a与b的和的平方"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from chalkproof.maths.tree import Node, Number, Symbol, apply, difference, is_a, number, symbols
from chalkproof.reading.statements.algebra.meanings import (
    CLASH,
    OF_A_LIST,
    WORDED,
    Term,
    Terms,
    combined,
    joined,
)
from chalkproof.reading.statements.algebra.unnamed_numbers import larger_first
from chalkproof.reading.statements.rules import Lexicon

ARITHMETIC = lexicon = Lexicon()

Build = Callable[..., Node]

_add = partial(joined, "add")
_multiply = partial(joined, "multiply")
_divide = partial(apply, "divide")
_power = partial(apply, "power")


def _subtract(first: Node, second: Node) -> Node:
    return _add(difference(first, second))


def _one_of(build: Build, singular: str, plural: str, chinese: str) -> None:
    """An operation on one term, which the plural applies to each of a group."""
    lexicon.add("term", f"[the] ({singular}) of <term>|<term> 的 ({chinese})", partial(combined, build))

    def of_each(group: Terms) -> Terms:
        return tuple(combined(build, term) for term in group)

    lexicon.add("group", f"[the] ({plural}) of <group>|<group> [的] ({chinese})", of_each)
    # Without this, 求2和3的倒数 would have only the reading that asks for 2 and for a third.
    lexicon.add("terms", f"<group> 的 ({chinese})", of_each)


_one_of(lambda x: _power(x, number(2)), "square", "squares", "平方")
_one_of(lambda x: _power(x, number(3)), "cube", "cubes", "立方")
_one_of(partial(apply, "sqrt"), "[positive|principal] square root", "square roots", "算术平方根")
_one_of(lambda x: apply("root", x, number(3)), "cube root", "cube roots", "立方根")
_one_of(partial(_divide, number(1)), "reciprocal|multiplicative inverse", "reciprocals", "倒数")
_one_of(partial(apply, "negate"), "opposite|negative|additive inverse", "opposites", "相反数")
_one_of(partial(apply, "abs"), "absolute value|modulus", "absolute values", "绝对值")


@lexicon.rule("term", "[the] square roots of <term>", "<term> 的平方根")
def _square_roots(term: Term) -> Term | None:
    """Both of them, which makes it an equation to solve."""
    root = Symbol("r")
    return None if symbols(term.node) else Term(root, (apply("equal", _power(root, number(2)), term.node),))


lexicon.add("group", "<terms>", lambda terms: terms if len(terms) > 1 else None)


def _all_of(build: Build, english: str, chinese: str, *, only_two: bool = False) -> None:
    def action(group: Terms) -> Term | None:
        if only_two and len(group) != 2:
            return None
        term = combined(build, *(larger_first(group) if build is _subtract else group))
        return replace(term, node=replace(term.node, style=OF_A_LIST)) if is_a(term.node, "add", "gcd", "lcm") else term

    lexicon.add("term", f"[the] ({english}) <group>|<group> [的|之] ({chinese})", action)


_all_of(_add, "(sum|total) of", "和")
_all_of(_multiply, "product of", "[乘]积")
_all_of(_subtract, "difference of", "差", only_two=True)
_all_of(_divide, "quotient of", "商|比值", only_two=True)
for _operator, _english, _chinese in (
    ("gcd", "(highest|greatest) common (factor|divisor)|hcf|gcd|gcf", "最大公(因|约)数"),
    ("lcm", "(lowest|least) common multiple|lcm", "最小公倍数"),
):
    _all_of(partial(apply, _operator), f"({_english}) (of|:)", _chinese)
    lexicon.words("in_common", _operator, f"[the] ({_english})|{_chinese}")


@lexicon.rule(
    "terms",
    "<in_common:first> and <in_common:second> of <group:group>",
    "<group:group> 的 <in_common:first> (和|与|及) <in_common:second>",
)
def _both_in_common(first: str, second: str, group: Terms) -> Terms:
    found = (combined(partial(apply, operator), *group) for operator in (first, second))
    return tuple(
        replace(term, node=replace(term.node, style=OF_A_LIST)) if is_a(term.node, first, second) else term
        for term in found
    )


lexicon.add(
    "term",
    "the [positive] difference between <term> and <term>",
    partial(combined, lambda first, second: apply("abs", _subtract(first, second))),
)


def changed_by(sign: int, start: Term, change: Term) -> Term:
    """20% more than 50 is 60. More than another percentage, it may as well be so many points."""
    step = _add if sign > 0 else _subtract
    if not is_a(change.node, "percent"):
        return combined(step, start, change)
    scaled = combined(lambda whole, share: _multiply(whole, step(number(1), share)), start, change)
    return Term(scaled.node, (CLASH,)) if is_a(start.node, "percent") else scaled


def in_words(term: Term) -> Term:
    return replace(term, node=replace(term.node, style=WORDED)) if is_a(term.node, "add") else term


def _unless_a_share(total: Term, start: Term, change: Term) -> Term:
    """“80 minus 25%” is 60 in a shop and 79.75 on paper."""
    is_open = is_a(change.node, "percent") and not is_a(start.node, "percent", "divide")
    return Term(total.node, (CLASH,)) if is_open else total


def _added(step: Build, start: Term, change: Term) -> Term:
    return _unless_a_share(in_words(combined(step, start, change)), start, change)


def added_to(change: Term, start: Term) -> Term:
    return _unless_a_share(combined(_add, change, start), start, change)


def taken_from(change: Term, start: Term) -> Term:
    return _unless_a_share(combined(_subtract, start, change), start, change)


lexicon.add("term", "<term> (plus|added to|加[上]) <term>", partial(_added, _add))
lexicon.add("term", "<term> (minus|take away|减[去]) <term>", partial(_added, _subtract))
lexicon.add("term", "<term> increased by <term>", lambda *terms: in_words(changed_by(1, *terms)))
lexicon.add("term", "<term> decreased by <term>", lambda *terms: in_words(changed_by(-1, *terms)))
lexicon.add("term", "<term> , increased by <term>", partial(changed_by, 1))
lexicon.add("term", "<term> , decreased by <term>", partial(changed_by, -1))

for _build, _wording in (
    (_multiply, "<term> (multiplied by|乘[以]) <term>"),
    (_divide, "<term> (divided by|除以) <term>"),
    (_power, "<term> [raised] to the power [of] <term>|<term> 的 <term> 次(方|幂)"),
    (lambda x: _power(x, number(2)), "<term> squared"),
    (lambda x: _power(x, number(3)), "<term> cubed"),
    (partial(_multiply, number(2)), "(twice|double) <term>"),
    (lambda x: _divide(x, number(2)), "half [of] <term>|<term> 的一半"),
):
    lexicon.add("term", _wording, partial(combined, _build))


@lexicon.rule("term", "<term> times <term>")
def _times(*terms: Term) -> Term | None:
    """“Three times a number plus 5” is 3x + 5, so a sum in words is no factor."""
    is_worded = any(is_a(term.node, "add") and term.node.style == WORDED for term in terms)
    return None if is_worded else combined(_multiply, *terms)


for _value, _wording in enumerate(
    (
        "zero|零",
        "one|一",
        "two|二|两",
        "three|三",
        "four|四",
        "five|五",
        "six|六",
        "seven|七",
        "eight|八",
        "nine|九",
        "ten|十",
    )
):
    lexicon.words("spelt", number(_value), _wording)
lexicon.same("number", "<spelt>")
lexicon.add("term", "<spelt>", Term)
lexicon.add("count", "<number>", lambda node: node if isinstance(node, Number) and node.is_whole else None)

lexicon.add("share", "<number>", lambda node: node if is_a(node, "percent", "divide", "mixed") else None)
lexicon.add("share", "<number> (percent|per cent)", partial(apply, "percent"))


@lexicon.rule("term", "<share:factor> of <term>", "<term> 的 (<share:factor>|<number:factor> 倍)")
def _multiple(term: Term, factor: Node) -> Term:
    return combined(partial(_multiply, factor), term)


lexicon.same(
    "term",
    "the [exact|numerical] (value|result) of [:] <term>",
    "the [following] [algebraic|rational|complex rational] (expression|fraction) [:] <term>",
    "the [following] (polynomial|trinomial|binomial|logarithm|radical) [:] <term>",
    "the (number|constant|quotient|quadratic|complex number) <term>",
    "the (sum|product|difference) [:] <term>",
    "the ([repeating|recurring] decimal|percent|mixed number|monomials|binomials|polynomials) [:] <term>",
    "(代数式|式子|多项式|整式|分式|算式|二次根式|常数|复数) <term>",
    "<term> 的 (值|[计算|运算]结果)",
)
lexicon.same("terms", "the values of <group>")
