"""The points that the givens put in line, whether they say so or only imply it."""

import itertools
from collections.abc import Iterator, Sequence

from chalkproof.geometry.measures import Pair
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.constructions import Centroid, Collinear
from chalkproof.geometry.relations.lines import Bisects, Midpoint, Parallel, Perpendicular, TwoLines, straight_lines

Line = tuple[str, ...]


def lines_in(relations: Sequence[Relation]) -> tuple[Line, ...]:
    """`relations` come with their parts."""
    stated = straight_lines(tuple(relations))
    implied = (*_medians(relations), *_bisectors(relations), *_in_one_direction(relations, stated))
    return straight_lines(tuple(Collinear((line,)) for line in (*stated, *implied) if len(line) > 2))


def _medians(relations: Sequence[Relation]) -> Iterator[Line]:
    centroids = (relation for relation in relations if isinstance(relation, Centroid))
    for centroid, midpoint in itertools.product(centroids, (r for r in relations if isinstance(r, Midpoint))):
        apexes = [corner for corner in centroid.groups[1] if corner not in midpoint.groups[1]]
        if len(apexes) == 1:
            yield apexes[0], centroid.points[0], midpoint.points[0]


def _bisectors(relations: Sequence[Relation]) -> Iterator[Line]:
    for first, second in itertools.combinations((r for r in relations if isinstance(r, Bisects)), 2):
        if second.groups[1] in (first.groups[1], first.groups[1][::-1]):
            yield tuple(dict.fromkeys((*first.groups[0], *second.groups[0])))


def _in_one_direction(relations: Sequence[Relation], stated: Sequence[Line]) -> Iterator[Line]:
    """Through one point there is just one parallel to a line, and one perpendicular."""

    def whole(pair: Pair) -> Line:
        return next((line for line in stated if set(pair) <= set(line)), tuple(sorted(pair)))

    # Each line's family: the lines that are given as parallel to it, directly or through others.
    families: dict[Line, frozenset[Line]] = {}
    for parallel in (relation for relation in relations if isinstance(relation, Parallel)):
        family = frozenset().union(*(families.get(line, {line}) for line in map(whole, parallel.pairs())))
        families |= dict.fromkeys(family, family)
    directions: dict[tuple[frozenset[Line], bool], list[Line]] = {}
    for relation in relations:
        if isinstance(relation, TwoLines):
            for line, other in itertools.permutations(map(whole, relation.pairs())):
                key = families.get(line, frozenset({line})), isinstance(relation, Perpendicular)
                directions.setdefault(key, []).append(other)
    for lines in directions.values():
        for first, second in itertools.combinations(lines, 2):
            if set(first) & set(second):
                yield tuple(dict.fromkeys((*first, *second)))
