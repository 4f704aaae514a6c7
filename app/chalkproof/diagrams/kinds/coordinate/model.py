"""The things of a subject as numbers: in each case of the givens, a system whose target is all their coordinates."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations

import numpy as np

from chalkproof.diagrams.kinds.coordinate.subject import Key, Thing
from chalkproof.maths.arrays import Floats
from chalkproof.maths.coordinates.cases import Case, in_each_case
from chalkproof.maths.coordinates.givens import Givens
from chalkproof.maths.coordinates.scalars import Scalar
from chalkproof.maths.coordinates.search import System, with_slopes
from chalkproof.maths.coordinates.values import Curve, Vector
from chalkproof.maths.tree import Node, is_a
from chalkproof.spec.diagrams.coordinate import NUMBERS_OF, ItemShape, Placing

# Figures are planned outside the worker, so the search is kept small.
_MOST_UNKNOWNS, _MOST_CASES, _STARTS = 14, 8, 12
# These are worked out as a thing, but stand for a number or a whole curve of positions.
_NOT_THINGS = ("greatest", "least", "range", "locus", "lies_on", "parallel", "perpendicular", "pure_imaginary")


@dataclass(frozen=True, eq=False)
class Model:
    """One case. `things` are those that can be drawn in it, in the order of their numbers."""

    system: System
    things: tuple[tuple[Thing, ItemShape], ...]
    has_axes: bool

    def numbers(self, unknowns: Floats) -> list[Floats]:
        return self._by_thing(self.system.measure(unknowns))

    def _by_thing(self, row: Floats) -> list[Floats]:
        return np.split(row, np.cumsum([NUMBERS_OF[shape] for _, shape in self.things])[:-1])

    def movable(self, unknowns: Floats) -> set[Key]:
        """The things that can still move a little while the givens hold."""
        if not len(unknowns):
            return set()
        slopes = with_slopes(self.system.values, unknowns[None])[1][0]
        held, measured = slopes[self.system.equations], slopes[self.system.target]
        drift = np.abs(measured - measured @ np.linalg.pinv(held, rcond=1e-6) @ held).max(axis=1)
        return {
            thing.key
            for (thing, _), each in zip(self.things, self._by_thing(drift), strict=True)
            if each[:2].max() > 1e-4
        }

    def nearest(self, start: Floats, wanted: Floats, weights: Floats) -> Floats | None:
        """Unknowns that meet the givens, and bring the things' numbers as near as they can to those wanted."""
        system = self.system
        pulled = system.settle(start[None], lambda values: (values[..., system.target] - wanted) * weights)
        settled = system.settle(pulled)
        return np.asarray(settled[0]) if system.is_valid(settled)[0] else None


@lru_cache(maxsize=16)
def models_of(givens: tuple[Node, ...], things: tuple[Thing, ...]) -> tuple[Model, ...]:
    """Raises ChalkproofError."""
    found = in_each_case(givens, [thing.term for thing in things], partial(_laid_out, things))
    small = [each for each in found if each[1] and len(each[0].scene.unknowns) <= _MOST_UNKNOWNS]
    return tuple(Model(System(case), drawn, has_axes) for case, drawn, has_axes in small[:_MOST_CASES])


def _laid_out(things: tuple[Thing, ...], imposed: Givens) -> tuple[Case, tuple[tuple[Thing, ItemShape], ...], bool]:
    terms = imposed.terms
    parts: list[Scalar] = []
    drawn: list[tuple[Thing, ItemShape]] = []
    for thing in things if terms.declared.dimension == 2 else ():
        if is_a(thing.term, *_NOT_THINGS):
            continue
        value = terms.value(thing.term)
        if isinstance(value, Curve):
            drawn.append((thing, "conic"))
            parts += value.parts
        elif isinstance(value, Vector) and len(value.parts) == 2:
            drawn.append((thing, "point" if thing.tail is None else "arrow"))
            parts += value.parts if thing.tail is None else (*value.parts, *terms.point(thing.tail).parts)
    return Case(imposed.scene, Vector(tuple(parts)), "vector", 0), tuple(drawn), terms.declared.is_anchored


def placings_of(models: tuple[Model, ...]) -> list[Placing]:
    """Ways to meet the givens, the best-looking first."""
    found = [
        (round(_crowding(model, unknowns), 6), case, tuple(unknowns.tolist()))
        for case, model in enumerate(models)
        for unknowns in model.system.figures(_STARTS, seed=0)
    ]
    return [Placing(case=case, unknowns=unknowns) for _, case, unknowns in sorted(found, key=lambda each: each[:2])]


def _crowding(model: Model, unknowns: Floats) -> float:
    """How large the figure is, beside the least gap between its points and the least height of their triangles."""
    pairs = zip(model.things, model.numbers(unknowns), strict=True)
    spots = {
        complex(*np.round(each[:2] + (each[2:] if shape == "arrow" else 0), 6))
        for (_, shape), each in pairs
        if shape != "conic"
    }
    spots |= {0j} if model.has_axes or any(shape == "arrow" for _, shape in model.things) else set()
    gaps = [abs(first - second) for first, second in combinations(spots, 2)]
    heights = [
        abs(((b - a) * (c - a).conjugate()).imag) / max(abs(b - a), abs(c - a), abs(c - b))
        for a, b, c in combinations(spots, 3)
    ]
    least = min((each for each in (*gaps, *heights) if each > 1e-4), default=1)
    # Of figures that are equally clear, one above the axis reads best.
    return max(gaps, default=1) / least + 0.01 * sum(spot.imag < 0 for spot in spots)


def agree(shape: ItemShape, first: Floats, second: Floats, tolerance: float) -> bool:
    """A vector is the same wherever it is drawn, and an equation whatever it is multiplied by."""
    if shape != "conic":
        return bool(np.abs(first[:2] - second[:2]).max() <= tolerance)
    first, second = (each / (np.linalg.norm(each) or 1) for each in (first, second))
    return bool(min(np.abs(first - second).max(), np.abs(first + second).max()) <= 1e-6)
