"""Simple values that meet the conditions and break a claim."""

from collections.abc import Sequence
from itertools import islice, product

import sympy

from chalkproof.maths.tree import Node, Symbol, is_a, symbols
from chalkproof.solving.domain import broken_restriction, holds
from chalkproof.solving.systems.system import Solution
from chalkproof.solving.values import value_of

_TRIED = tuple(map(sympy.Rational, ("1", "-1", "2", "-2", "0", "1/2", "-1/2", "3", "-3", "10")))
_MOST_POINTS = 400


def counterexample(claim: Node, conditions: Sequence[Node], solutions: Sequence[Solution]) -> Solution | None:
    """A solution may leave letters free, and those are the ones that are tried."""
    if is_a(claim, "not"):
        return None
    for solution in solutions:
        free = [name for name in symbols(claim, *conditions) if name not in solution]
        places = sorted(islice(product(range(len(_TRIED)), repeat=len(free)), 10**4), key=max) if free else []
        for place in places[:_MOST_POINTS]:
            point = {name: _TRIED[index] for name, index in zip(free, place, strict=True)}
            chosen = {value_of(Symbol(name)): value for name, value in point.items()}
            point |= {name: value.xreplace(chosen) for name, value in solution.items()}
            if not all(value.is_real for value in point.values()) or not all(
                holds(given, point) for given in conditions
            ):
                continue
            if not broken_restriction(claim, point) and holds(claim, point) is False:
                return point
    return None
