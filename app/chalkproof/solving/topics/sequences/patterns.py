"""Formulas that give the first terms of a sequence. Each is only a guess until it is proved."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import sympy
from sympy.polys.polyfuncs import rational_interpolate

POSITION = sympy.Symbol("n", integer=True, positive=True)
_HIGHEST_DEGREE = 4


def guesses(values: Sequence[sympy.Expr], start: int) -> Iterator[sympy.Expr]:
    """`values` are the terms from the position `start` on."""
    if not all(value.is_number for value in values):
        return
    for guess in _candidates(values, start):
        if all(sympy.expand(guess.subs(POSITION, at) - value) == 0 for at, value in enumerate(values, start)):
            yield guess


def _candidates(values: Sequence[sympy.Expr], start: int) -> Iterator[sympy.Expr]:
    yield from _polynomial_and_power(values, start)
    positions = range(start, start + len(values))
    if all(values):
        yield from (1 / guess for guess in _polynomial_and_power([1 / value for value in values], start))
    yield from (
        POSITION * guess
        for guess in _polynomial_and_power([v / n for v, n in zip(values, positions, strict=True)], start)
    )
    if all(value.is_Rational for value in values):
        for ratio in map(sympy.Integer, (2, 3, -1, 4)):
            for base in (ratio, 1 / ratio):
                scaled = [value / base**at for value, at in zip(values, positions, strict=True)]
                yield from (guess * base**POSITION for guess in _polynomial_and_power(scaled, start))
        for count in (3, 5):
            yield sympy.factor(
                rational_interpolate(list(zip(positions[:count], values, strict=False)), count // 2, X=POSITION)
            )
    else:
        yield from map(sympy.sqrt, _polynomial_and_power([value**2 for value in values], start))


def _polynomial_and_power(values: Sequence[sympy.Expr], start: int) -> Iterator[sympy.Expr]:
    """Differences are taken until they vanish or have a common ratio."""
    row = list(values)
    for degree in range(_HIGHEST_DEGREE + 2):
        ratio = row[1] / row[0] if row[0] else sympy.S.Zero
        if ratio != 1 and all(later == ratio * earlier for earlier, later in pairwise(row)) and (ratio or not row[0]):
            power = geometric_term(row[0] / (ratio - 1) ** degree, ratio, start) if ratio else sympy.S.Zero
            rest = [(at, value - power.subs(POSITION, at)) for at, value in enumerate(values[:degree], start)]
            yield power + (sympy.interpolate(rest, POSITION) if rest else 0)
            return
        row = [later - earlier for earlier, later in pairwise(row)]


def geometric_term(first: sympy.Expr, ratio: sympy.Expr, start: int) -> sympy.Expr:
    """first · ratio^(n − start), as one power if it can be."""
    for shift in range(-6, 7) if abs(ratio) != 1 else (0, 1):
        if abs(factor := first / ratio**shift) == 1 and (factor == 1 or abs(ratio) != 1):
            return factor * ratio ** (POSITION - start + shift)
    return first * ratio ** (POSITION - start)
