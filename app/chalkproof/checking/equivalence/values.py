"""Compares two numbers exactly, and two expressions wherever both have a value."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.resolution import require_resolution
from chalkproof.checking.equivalence.outcome import Likeness, different, same, unknown
from chalkproof.checking.search.cases import samples
from chalkproof.maths import precise
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Value, Values, evaluate
from chalkproof.maths.tree import Node, apply, symbols
from chalkproof.system.errors import LimitError

_ENOUGH_POINTS = 4
# Seeded samples never show that (a^b)^c and a^(bc) differ, as they do at -2, 2 and 1/2.
_SPECIAL = (Fraction(-2), Fraction(2), Fraction(1, 2), Fraction(3), Fraction(7))
_MOST_SPECIAL_LETTERS = 3


def compare_values(first: Node, second: Node) -> Likeness:
    require_resolution((first, second))
    if not symbols(first, second):
        return _as_numbers(first, second)
    agreed = 0
    for point, (one, other) in values_at_points((first, second)):
        if not precise.equal(one, other):
            opening, left, right = evidence.at(point), evidence.value_latex(one), evidence.value_latex(other)
            return different(
                f"{opening.en}One is ${left}$ and the other ${right}$.",
                f"{opening.zh}两者分别为 ${left}$ 和 ${right}$。",
            )
        agreed += 1
    if agreed < _ENOUGH_POINTS:
        return unknown("Too few points were found at which both have a value.", "找到的使两式都有意义的取值太少。")
    return same(
        f"They agree at all {agreed} points tried at which both have a value.",
        f"在两式都有意义的 {agreed} 组取值处，两者均相等。",
    )


def values_at_points(nodes: Sequence[Node], *, allow_complex: bool = False) -> Iterator[tuple[Values, list[Value]]]:
    """The values of all the formulas, at each of many points where all have one."""
    letters = symbols(*nodes)
    special = product(_SPECIAL, repeat=len(letters)) if len(letters) <= _MOST_SPECIAL_LETTERS else ()
    for point in (*samples(letters, (), nodes), *(dict(zip(letters, row, strict=True)) for row in special)):
        with suppress(UndefinedError, LimitError):
            yield point, [evaluate(node, point, allow_complex=allow_complex) for node in nodes]


def _as_numbers(first: Node, second: Node) -> Likeness:
    one, other = (evaluate(node, allow_complex=True) for node in (first, second))
    left, right = map(evidence.value_latex, (one, other))
    if precise.equal(one, other):
        return same(f"Both are ${left}$.", f"两者都是 ${left}$。")
    if first == apply("degrees", second) or second == apply("degrees", first):
        return unknown("Only one of them is marked as degrees.", "只有一个答案标明了度。")
    return different(f"One is ${left}$ and the other ${right}$.", f"两者分别为 ${left}$ 和 ${right}$。")
