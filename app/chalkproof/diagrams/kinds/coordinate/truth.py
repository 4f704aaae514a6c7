"""Compares a diagram's items with what the givens make of their terms."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from chalkproof.diagrams.axes import window_of
from chalkproof.diagrams.kinds.coordinate.conics import coefficients_of
from chalkproof.diagrams.kinds.coordinate.model import Model, agree, models_of
from chalkproof.diagrams.kinds.coordinate.subject import Key, Thing, read
from chalkproof.diagrams.kinds.function.claims import TOLERANCE
from chalkproof.diagrams.kinds.function.curves import value_of
from chalkproof.maths.arrays import Floats
from chalkproof.maths.tree import Node, children, is_a, symbols
from chalkproof.spec.diagrams.coordinate import CoordinateDiagram, Item
from chalkproof.system.errors import ChalkproofError


class Placed(NamedTuple):
    """A placing that meets the givens, and the numbers of each term in it."""

    model: Model
    unknowns: Floats
    numbers: dict[Key, Floats]


def key_of(item: Item) -> Key:
    return read(item.term), read(item.tail) if item.tail else None


def _things(diagram: CoordinateDiagram) -> tuple[Thing, ...]:
    return tuple(Thing(term, tail=tail) for term, tail in dict.fromkeys(map(key_of, diagram.items)))


def placed(diagram: CoordinateDiagram, givens: Sequence[Node], index: int = 0) -> Placed | None:
    """The stored placing; or if it no longer meets the givens, the nearest that does."""
    placing, models = diagram.placings[index], models_of(tuple(givens), _things(diagram))
    if placing.case >= len(models):
        return None
    model = models[placing.case]
    unknowns = np.resize(np.array(placing.unknowns or (1.0,)), len(model.system.names))
    if not model.system.is_valid(unknowns):
        unknowns = model.system.settle(unknowns[None])[0]
    return at(model, unknowns) if model.system.is_valid(unknowns) else None


def at(model: Model, unknowns: Floats) -> Placed:
    pairs = zip(model.things, model.numbers(unknowns), strict=True)
    return Placed(model, unknowns, {thing.key: numbers for (thing, _), numbers in pairs})


@lru_cache(maxsize=8)
def misplaced(diagram: CoordinateDiagram, givens: tuple[Node, ...]) -> dict[int, Floats | None]:
    """The index of each item that is not what it claims to be, with its true numbers if it has any."""
    figures = [placed(diagram, givens, index) for index in range(len(diagram.placings))]
    faults: dict[int, Floats | None] = {}
    for index, item in enumerate(diagram.items):
        figure = figures[item.placing]
        true = figure.numbers.get(key_of(item)) if figure else None
        if true is None or len(true) != len(item.numbers):
            faults[index] = None
        elif not agree(item.shape, np.array(item.numbers), true, _tolerance(diagram)) or is_mislabelled(diagram, item):
            faults[index] = true
    return faults


def _tolerance(diagram: CoordinateDiagram) -> float:
    return TOLERANCE / window_of(diagram).viewport.x_scale


def is_mislabelled(diagram: CoordinateDiagram, item: Item) -> bool:
    return bool(item.exact) and describes(diagram, read(item.exact), item) is False


def describes(diagram: CoordinateDiagram, label: Node, item: Item) -> bool | None:
    """Whether a pair of coordinates or an equation is the item's. None if it holds other letters."""
    if set(symbols(label)) - ({"x", "y"} if item.shape == "conic" else set()):
        return None
    if not is_a(label, "equal" if item.shape == "conic" else "tuple") or len(label.arguments) != 2:
        return False
    try:
        sides = children(label)
        numbers = coefficients_of(*sides) if item.shape == "conic" else np.array([value_of(side) for side in sides])
    except ChalkproofError:
        return None
    return (
        agree(item.shape, numbers, np.array(item.numbers), _tolerance(diagram)) if np.isfinite(numbers).all() else None
    )


def own_givens(diagram: CoordinateDiagram) -> tuple[Node, ...]:
    return tuple(map(read, diagram.givens))
