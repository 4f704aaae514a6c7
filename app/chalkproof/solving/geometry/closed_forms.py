"""Recognises fractions, surds and π in numbers that are known to forty digits or more.

With so many digits, forms are safe here that would be accidents in the floats which the topics recognise.
"""

import itertools
import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from chalkproof.geometry.terms import Number, Operation, Term, apply, number, total
from chalkproof.solving.geometry.precise import CONTEXT, Precise

# The forms sought hold at most some 25 digits, so agreement to 38 is no accident.
_AGREEMENT = CONTEXT.mpf("1e-38")
_LARGEST_DENOMINATOR = 10**12
_LARGEST_COEFFICIENT = 10**5
_LARGEST_RADICAND = 10**6
_MOST_SURDS = 4
_PI = Operation("pi")
# What the sines and cosines of 15°, 30° and 45° are made of.
_SURDS_OF_SPECIAL_ANGLES = (2, 3, 6)

# Coefficients by radicand: 3 + 2√5 is {1: 3, 5: 2}.
_Surds = dict[int, Fraction]


def as_fraction(value: Precise) -> Fraction | None:
    nearest = Fraction(int(CONTEXT.nint(value * 10**45)), 10**45).limit_denominator(_LARGEST_DENOMINATOR)
    return nearest if abs(value - CONTEXT.mpf(nearest.numerator) / nearest.denominator) < _AGREEMENT else None


def as_decimal(fraction: Fraction) -> Number | None:
    places = next((places for places in range(9) if (fraction * 10**places).denominator == 1), None)
    return None if places is None else Number(fraction, places)


def simple_form(value: Precise) -> Term | None:
    """A fraction or a single surd. This is quick, where the search for a sum is slow."""
    surds = _simple_surd(value)
    return _written(surds) if surds else None


def closed_form(value: Precise, made_from: Sequence[Term] = ()) -> Term | None:
    """A sum of surds, or the root of one. `made_from` are exact terms whose surds, or π, it may hold."""
    if simple := simple_form(value):
        return simple
    if any(inner == _PI for term in made_from for inner in term.walk()):
        return _with_pi(value, _radicands(made_from))
    if surds := _quadratic_surd(value):
        return _written(surds)
    for radicands in dict.fromkeys((_radicands(made_from), _SURDS_OF_SPECIAL_ANGLES)):
        if 1 < len(radicands) <= _MOST_SURDS and (surds := _combination(value, (1, *radicands))):
            return _written(surds)
    if value > 0 and (surds := _quadratic_surd(value**2)):
        return _denested(surds) or apply("sqrt", _written(surds))
    return None


def _denested(square: _Surds) -> Term | None:
    """The root of 25 - 6√14 is 3√2 - √7."""
    whole, (radicand, share) = square[1], max(square.items())
    gap = _root(whole**2 - share**2 * radicand, Fraction(1))
    if not gap or 1 not in gap:
        return None
    larger = _root((whole + gap[1]) / 2, Fraction(1))
    smaller = _root((whole - gap[1]) / 2, Fraction(1 if share > 0 else -1))
    return _written({**larger, **smaller}) if larger and smaller else None


def _with_pi(value: Precise, radicands: Sequence[int]) -> Term | None:
    if surds := _simple_surd(value / CONTEXT.pi):
        return _times_pi(*next(iter(surds.items())))
    if surds := _simple_surd(value * CONTEXT.pi):
        ((radicand, share),) = surds.items()
        return _surd(share.numerator, radicand) / _times_pi(1, Fraction(share.denominator))
    for inside, outside in itertools.product(dict.fromkeys((1, *radicands)), dict.fromkeys((1, *radicands, 3))):
        relation = _relation([value, CONTEXT.pi * CONTEXT.sqrt(inside), CONTEXT.sqrt(outside)], _LARGEST_COEFFICIENT)
        if relation and all(relation):
            round_part, straight = (Fraction(-count, relation[0]) for count in relation[1:])
            parts = [_times_pi(inside, abs(round_part)), _written({outside: abs(straight)})]
            if round_part < 0:
                return parts[1] - parts[0]
            return parts[0] + parts[1] if straight > 0 else parts[0] - parts[1]
    return None


def _times_pi(radicand: int, share: Fraction) -> Term:
    top = _PI if (share.numerator, radicand) == (1, 1) else _surd(share.numerator, radicand) * _PI
    return top if share.denominator == 1 else top / number(share.denominator)


def _simple_surd(value: Precise) -> _Surds | None:
    if (fraction := as_fraction(value)) is not None:
        return {1: fraction}
    square = as_fraction(value**2)
    return _root(square, Fraction(1 if value > 0 else -1)) if square else None


def _quadratic_surd(value: Precise) -> _Surds | None:
    relation = _relation([value**2, value, CONTEXT.one], 10**8)
    if not relation or not relation[0]:
        return None
    a, b, c = relation
    middle = Fraction(-b, 2 * a)
    root = _root(middle**2 - Fraction(c, a), Fraction(1 if value > float(middle) else -1))
    return {1: middle, **root} if root and 1 not in root else None


def _combination(value: Precise, radicands: Sequence[int]) -> _Surds | None:
    relation = _relation([value, *map(CONTEXT.sqrt, radicands)], _LARGEST_COEFFICIENT)
    if not relation or not relation[0]:
        return None
    return {radicand: Fraction(-count, relation[0]) for radicand, count in zip(radicands, relation[1:], strict=True)}


def _relation(numbers: list[Precise], largest: int) -> list[int] | None:
    if min(map(abs, numbers)) < 1e-15:
        return None
    relation: list[int] | None = CONTEXT.pslq(numbers, tol=_AGREEMENT, maxcoeff=largest, maxsteps=400)
    return relation


def _root(square: Fraction, factor: Fraction) -> _Surds | None:
    radicand, factor = square.numerator * square.denominator, factor / square.denominator
    if radicand <= 0:
        return None
    for divisor in range(2, min(math.isqrt(radicand), 3000) + 1):
        while radicand % divisor**2 == 0:
            radicand, factor = radicand // divisor**2, factor * divisor
    return {radicand: factor} if radicand <= _LARGEST_RADICAND else None


def _radicands(terms: Iterable[Term]) -> tuple[int, ...]:
    roots = (inner for term in terms for inner in term.walk() if isinstance(inner, Operation) and inner.name == "sqrt")
    insides = (root.operands[0] for root in roots)
    return tuple(sorted({int(inside.exact) for inside in insides if isinstance(inside, Number)}))


def _written(surds: _Surds) -> Term:
    """Over one denominator, with positive terms first and the larger of them leading."""
    present = sorted(
        ((radicand, share) for radicand, share in surds.items() if share),
        key=lambda item: (item[1] < 0, -abs(item[1]) * math.sqrt(item[0])),
    )
    if all(radicand == 1 for radicand, _ in present):
        return number(surds[1])
    denominator = math.lcm(*(share.denominator for _, share in present))
    top = total(*(_surd(int(share * denominator), radicand) for radicand, share in present))
    return top if denominator == 1 else top / number(denominator)


def _surd(count: int, radicand: int) -> Term:
    if count < 0:
        return -_surd(-count, radicand)
    if radicand == 1:
        return number(count)
    root = apply("sqrt", number(radicand))
    return root if count == 1 else number(count) * root
