"""Seeded values for the letters that the givens leave free, and the solutions that go with each choice."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, islice, product
from typing import NamedTuple

from chalkproof.checking.search.line import Stretch, cuts, is_met, kinks, stretches
from chalkproof.checking.search.systems import Undetermined, solutions
from chalkproof.maths.claims import conjuncts
from chalkproof.maths.numeric import Value, Values
from chalkproof.maths.precise import compare
from chalkproof.maths.tree import Node, Number, Symbol, apply, contains, is_a, symbols, walk
from chalkproof.system.errors import ChalkproofError

_SEED = 2024
_ROUNDS = 24
_MAX_CHOICES = 10
_FAR = Fraction(10**8 + 7, 97)
_KINKED = ("abs", "sqrt", "root", "max", "min")
_SIZES = (*[Fraction(1)] * 7, Fraction(1, 9), Fraction(9))


class Case(NamedTuple):
    """One choice of the free letters, with every solution for it."""

    free: Values
    solutions: list[Values]


def cases(claims: Sequence[Node], formulas: Sequence[Node], *, allow_complex: bool = False) -> list[Case]:
    """Values for all letters of the claims and formulas: one case with nothing free, if the givens fix them all."""
    letters = symbols(*claims, *formulas)
    tied = symbols(*(claim for claim in conjuncts(claims) if contains(claim, "equal", "in")))
    loose = [name for name in letters if name not in tied]
    rest = [name for name in letters if name in tied]
    may_be_free = [name for name in rest if name not in _lettered_powers(claims)]
    for count in range(len(rest) + 1):
        found: list[Case] = []
        # Each choice may show another branch: xy = 0 holds for any x, and also for any y.
        for chosen in islice(combinations(may_be_free, count), _MAX_CHOICES):
            unknowns = [name for name in rest if name not in chosen]
            with suppress(Undetermined):
                found += [
                    Case(values, solutions(claims, unknowns, values, allow_complex=allow_complex))
                    for values in samples([*loose, *chosen], claims, formulas)
                ]
        if found and (not count or any(case.solutions for case in found)):
            return found
    raise Undetermined


def _lettered_powers(claims: Sequence[Node]) -> dict[str, str]:
    """The base for each index, in givens such as a^m = 2. Once the base has a value, the index follows."""
    sides = (claim.arguments[0] for claim in conjuncts(claims) if is_a(claim, "equal"))
    pairs = (side.arguments for side in sides if is_a(side, "power"))
    return {index.name: base.name for base, index in pairs if isinstance(base, Symbol) and isinstance(index, Symbol)}


def samples(free: Sequence[str], claims: Sequence[Node], formulas: Sequence[Node]) -> Iterator[Values]:
    """Values of both signs and many sizes, on each side of every point where one of the formulas changes its rule."""
    if not free:
        yield {}
        return
    chance = random.Random(_SEED)
    pools = {name: _pool(name, claims, formulas, chance) for name in free}
    for turn in range(max(_ROUNDS, *map(len, pools.values()))):
        # Every third turn is all positive where it can be, so that roots and logarithms of many letters have values.
        yield {
            name: chance.choice([v for v in pool if v > 0] or pool)
            if turn % 3 == 0 and len(free) > 1
            else pool[turn % len(pool)]
            for name, pool in pools.items()
        }
    # A rule that changes where several letters meet, as in |a - b - 200|, shows when one of them outgrows the rest.
    kinked = [inner for formula in formulas for inner in walk(formula) if is_a(inner, *_KINKED)]
    if any(len(symbols(inner)) > 1 for inner in kinked) and not any(map(_grows_fast, formulas)):
        for name, sign in product(free, (1, -1)):
            yield {**{other: chance.choice(pool) for other, pool in pools.items()}, name: sign * _FAR}


def _grows_fast(formula: Node) -> bool:
    raised = any(is_a(inner, "power") and symbols(inner.arguments[1]) for inner in walk(formula))
    return raised or contains(formula, "exp", "sinh", "cosh", "factorial", "binomial", "permutations")


def _pool(name: str, claims: Sequence[Node], formulas: Sequence[Node], chance: random.Random) -> list[Value]:
    own = [claim for claim in conjuncts(claims) if symbols(claim) == (name,)]
    # As at school, the base of a^m = 2 is positive: a negative one has powers only for some indices.
    if name in _lettered_powers(claims).values():
        own.append(apply("greater", Symbol(name), Number("0")))
    counts = any(contains(node, "factorial", "binomial", "permutations") for node in formulas)
    if counts or any(is_a(claim, "in") and contains(claim, "integers", "naturals") for claim in own):
        return [*map(Fraction, chance.sample(range(-8, 16), _ROUNDS))]
    # An odd prime below the line: no cancelling by luck, and powers of negative numbers keep their laws.
    pool = [Fraction(sign * chance.randint(101, 970), 97) * size for size in _SIZES for sign in (1, -1)]
    edges = [edge for formula in formulas for edge in kinks(formula, name) if symbols(edge) == (name,)]
    # Without the cuts the samples are only less well aimed: whoever uses them tests the givens anyway.
    with suppress(ChalkproofError):
        line = stretches(cuts([*own, *(apply("equal", edge, Number("0")) for edge in edges)], name, {}))
        met = [stretch for stretch in line if not stretch.is_point and is_met(own, name, {}, stretch)]
        aimed = [probe for stretch in met for probe in stretch.probes[1:]]
        pool = [*aimed, *(value for value in pool if any(_lies_in(value, stretch) for stretch in met))] or pool
    chance.shuffle(pool)
    return pool


def _lies_in(value: Fraction, stretch: Stretch) -> bool:
    above = stretch.start is None or compare(value, stretch.start) > 0
    return above and (stretch.end is None or compare(value, stretch.end) < 0)
