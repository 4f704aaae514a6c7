"""Triangles with the same angles."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Area, Length, sides_of
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.triangles import angles_of
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ADVANCED, Use, theorem, times
from chalkproof.system.language import Words


@theorem(
    Words("similar triangles", "相似三角形的性质"),
    ADVANCED,
    Words("Matching sides lie opposite equal angles.", "对应边是相等的角所对的边。"),
)
def similar_triangles(figure: Structure) -> Iterator[Use]:
    drawn = [corners for corners in figure.triangles if not figure.undrawn(corners)]
    for first, other in itertools.combinations(drawn, 2):
        for second in itertools.permutations(other):
            pairs = list(zip(angles_of(first), angles_of(second), strict=True))
            if all(itertools.starmap(figure.suggests, pairs)):
                equalities = [Equation(*map(figure.renamed, pair)) for pair in pairs]
                for needs in itertools.combinations(equalities, 2):
                    yield from _proportions(figure, first, second, needs)


def _proportions(
    figure: Structure, first: tuple[str, ...], second: tuple[str, ...], needs: tuple[Equation, ...]
) -> Iterator[Use]:
    sides = [(Length(*one), Length(*other)) for one, other in zip(sides_of(first), sides_of(second), strict=True)]
    within = (first, second)
    for (top, bottom), (next_top, next_bottom) in itertools.combinations(sides, 2):
        yield Use(top / bottom, next_top / next_bottom, (), needs, within)
    # The ratio may be known where neither of its lengths is.
    if ratio := figure.suggested_ratio(*sides[0]):
        for (top, bottom), (next_top, next_bottom) in itertools.permutations(sides, 2):
            scaled = (*needs, Equation(top, times(ratio, bottom)))
            yield Use(next_top, times(ratio, next_bottom), (), scaled, within)
            yield Use(Area(*first), times(ratio**2, Area(*second)), (), scaled, within)
